import { beforeAll, expect, test, vi } from 'vitest';
import { expectProblem, signIn } from '../support/client.js';
import { times } from '../support/gifts.js';
import { edit, harderYard, signInOperator, starterWith, withoutBrakes } from '../support/operator.js';

export function releases(get) {
  let admin, first, harder;
  beforeAll(async () => {
    admin = await signInOperator(get());
    first = (await admin.read('/activations')).live;
    harder = (await admin.upload(harderYard(withoutBrakes))).hash;
  });
  const sees = (player, hash) => vi.waitUntil(async () => (await player.get('/v1/content')).body.hash === hash, 30_000);

  test('an upload gets the hash of the folder, or its problems by file and line', async () => {
    expect(await admin.upload(withoutBrakes())).toEqual({ hash: first, problems: [], warnings: [] });
    expect(await admin.upload(starterWith({ 'relics/new.yaml': 'id: new\nname: New\nrarety: trash' }))).toMatchObject({
      hash: null,
      problems: [{ file: 'relics/new.yaml', line: 3, message: expect.stringContaining('rarity') }],
    });
    for (const path of ['../pack.yaml', '/pack.yaml', 'a\\b.yaml']) {
      expectProblem(await admin.post('/releases', { files: [{ path, base64: '' }] }), 400, 'invalid_input');
    }
    expect((await admin.read(`/releases/${harder.slice(0, 8)}`)).entries).toMatchObject([
      { kind: 'relics', id: 'titan', status: 'added' },
      { id: 'training-yard', status: 'changed', changes: [{ path: 'team.units.0.relicId', after: 'titan' }] },
    ]);
  });

  test('an upload tells its warnings, and is refused if a scenario fails', async () => {
    const club = { 'relics/club.yaml': 'id: club\nname: Club' };
    const warnings = [{ file: 'relics/club.yaml', line: 1, message: expect.stringContaining('No guild can get') }];
    const duel = 'name: Duel\nteams: [{ units: [{ relicId: club }] }, { units: [{ relicId: club }] }]\nexpect:\n';
    const upload = (winner) =>
      admin.upload(starterWith({ ...club, 'scenarios/duel.yaml': `${duel}  winner: ${winner}` }));
    expect(await upload('a')).toMatchObject({
      hash: null,
      problems: [{ file: 'scenarios/duel.yaml', line: 4 }],
      warnings,
    });
    expect(await upload('draw')).toMatchObject({ hash: expect.any(String), problems: [], warnings });
  });

  test('a re-fight foretells what the release then does, and a rollback undoes it', async () => {
    const player = await signIn(get());
    const socket = await player.socket();
    const won = await times(3, () => player.fight());
    const refight = async (hash) =>
      (await admin.report(await admin.post(`/releases/${hash}/refight`, { battles: 3 }))).refight;
    const [same, other] = await Promise.all([refight(first), refight(harder)]);
    expect(same).toMatchObject({ battles: 3, flipped: 0, secondsAfter: same.secondsBefore });
    expect(other).toMatchObject({ flipped: 3, encounters: [{ id: 'training-yard', before: 1, after: 0 }] });
    expect(new Set(other.flips.map(({ id }) => id))).toEqual(new Set(won.map(({ id }) => id)));
    expectProblem(await player.get(`/v1/content/${harder}`), 404, 'not_found');

    expect((await admin.post(`/releases/${harder}/activate`, { reason: 'harder' })).status).toBe(200);
    await sees(player, harder);
    await vi.waitUntil(() => socket.pushes().some(({ data }) => data.hash === harder), 30_000);
    expect(await player.fight()).toMatchObject({ release: harder, winner: 'b' });
    expect((await admin.post('/releases/rollback')).body).toMatchObject({ hash: first, by: 'admin' });
    await sees(player, first);
    expect(await player.fight()).toMatchObject({ release: first, winner: 'a' });
  });

  test('a scheduled release waits for its time, and one that strands ids is refused until it retires them', async () => {
    const player = await signIn(get());
    // Its process may not have heard of the last rollback yet.
    await sees(player, first);
    const at = (ms) => ({ at: new Date(Date.now() + ms).toISOString() });
    expectProblem(await admin.post(`/releases/${harder}/activate`, at(-3600_000)), 400, 'invalid_input');
    const later = (await admin.post(`/releases/${harder}/activate`, at(3600_000))).body;
    expect(await admin.read('/activations')).toMatchObject({ live: first, scheduled: [later] });
    await admin.delete(`/activations/${later.id}`);
    await admin.post(`/releases/${harder}/activate`, at(300));
    await vi.waitUntil(async () => (await admin.read('/activations')).live === harder, 30_000);
    await sees(player, harder);
    await admin.post('/grants', { guildId: player.guildId, goods: { 'relic:titan': 1 }, reason: 'a test' });

    const refused = await admin.post('/releases/rollback');
    expectProblem(refused, 409, 'would_strand');
    expect(refused.body.detail).toContain('relic:titan (1)');
    const retiring = starterWith();
    edit(retiring, 'pack.yaml', (text) => `${text}\nretired: ['relic:titan']`);
    expect((await admin.read(`/releases/${(await admin.upload(retiring)).hash}`)).stranded).toEqual([]);
    expect((await admin.post('/releases/rollback', { retire: ['relic:titan'] })).status).toBe(200);
    await sees(player, first);
    expect((await player.guild()).relics).toContainEqual(expect.objectContaining({ relicId: 'titan', retired: true }));
    expect((await admin.read('/activations')).scheduled).toEqual([]);
  });

  test('a release that would strand mail sent since it was scheduled is held until an operator answers', async () => {
    const player = await signIn(get());
    const { hash: pearls } = await admin.upload(starterWith({ 'currencies/pearls.yaml': 'id: pearls\nname: Pearls' }));
    await admin.post(`/releases/${pearls}/activate`);
    await sees(player, pearls);
    const { id } = (await admin.post(`/releases/${first}/activate`, { at: '2999-01-01T00:00:00Z' })).body;
    await admin.post(`/players/${player.guildId}/mail`, {
      subject: 'Hi',
      attachments: { pearls: 3 },
      reason: 'a test',
    });
    await get().query((database) => database.activation.update({ where: { id }, data: { at: new Date() } }));
    await expect
      .poll(() => admin.read('/activations'))
      .toMatchObject({
        live: pearls,
        held: [{ id, because: expect.stringContaining('pearls (1) in unclaimed mail') }],
      });

    await admin.post(`/releases/${first}/activate`, { retire: ['pearls'] });
    expect(await admin.read('/activations')).toMatchObject({ live: first, scheduled: [], held: [] });
  });

  test('of two operators who roll back the same release together, one does', async () => {
    await admin.post(`/releases/${harder}/activate`);
    const shown = { replaces: harder, restores: first, retire: ['relic:titan'] };
    expectProblem(await admin.post('/releases/rollback', { ...shown, restores: harder }), 412, 'version_mismatch');
    const answers = await Promise.all([1, 2].map(() => admin.post('/releases/rollback', shown)));
    expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 412]);
    expectProblem(await admin.post(`/releases/${harder}/activate`, { replaces: harder }), 412, 'version_mismatch');
    await sees(await signIn(get()), first);
  });

  test('the workers sweep match-ups', async () => {
    const sweep = { release: harder, relicIds: ['titan', 'iron-pike', 'barn-door'], rounds: 6, teamSize: 1 };
    const { fought, balance } = await admin.report(await admin.post('/lab/balance', sweep));
    expect(fought).toBe(36);
    expect(balance.relics[0]).toMatchObject({ id: 'titan', against: [null, 1, 1], verdict: 'dominant' });
    expectProblem(await admin.post('/lab/balance', { relicIds: ['titan', 'iron-pike'] }), 404, 'not_found');
  });
}
