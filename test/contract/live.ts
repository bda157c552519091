import { expect, test } from 'vitest';
import { STARTER_PACK } from '#content';
import { compileRules, openLive } from '#sim';
import { expectProblem, signIn } from '../support/client.js';
import { tally, times } from '../support/gifts.js';
import { readPack } from '../support/packs.js';

const begin = async (player, encounterId) => (await player.post('/v1/battles', { encounterId, live: true })).body;
const look = async (player, id, query = '') => (await player.get(`/v1/battles/${id}/live?${query}`)).body;
const order = (player, id, command, turn?, headers?) =>
  player.post(`/v1/battles/${id}/commands`, { command, turn }, headers);

/** Strikes if it can, and otherwise lets the enemy come. */
function choose(actions) {
  const { unit, targets } = actions.find(({ type }) => type === 'attack') ?? {};
  return targets ? { type: 'attack', unit, target: targets[0] } : { type: 'end_turn' };
}

export function live(get) {
  const row = (id) => get().query((database) => database.battle.findUnique({ where: { id } }));
  /** The same battle in this process, which nothing disturbs. */
  async function twin(id) {
    const { input, seed } = await row(id);
    return openLive(compileRules((await readPack(STARTER_PACK)).pack), JSON.parse(input), seed);
  }
  const goBack = (id, column, minutes) =>
    get().query((database) =>
      database.$executeRawUnsafe(
        `UPDATE battles SET ${column} = ${column} - interval '${minutes} minutes' WHERE id = '${id}'`,
      ),
    );

  test('a refused command names its check and changes nothing, and a repeated one counts once', async () => {
    const [player, stranger] = [await signIn(get()), await signIn(get())];
    const battle = await begin(player, 'tactics-drill');
    const { id } = battle;
    expect(battle).toMatchObject({ status: 'live', seed: null });
    const before = await look(player, id);
    const { turn, actions } = (await player.get(`/v1/battles/${id}/actions`)).body;
    const { unit, cells, costs } = actions.find(({ type }) => type === 'move');
    const move = { type: 'move', unit, x: cells[0].x, y: cells[0].y };
    const enemy = before.view.units.find(({ team }) => team === 'b').unit;
    const refusals = [
      await order(player, id, move, turn + 1),
      await order(player, id, { ...move, unit: enemy }),
      await order(player, id, { ...move, x: 9999 }),
      await order(player, id, { type: 'ability', unit, abilityId: 'constructor' }),
    ];
    for (const refusal of refusals) expectProblem(refusal, 409, 'illegal_command');
    expect(refusals.map(({ body }) => body.check)).toEqual(['stale', 'unit', 'path', 'unknown_ability']);
    expect(
      tally([await order(stranger, id, { type: 'surrender' }), await stranger.get(`/v1/battles/${id}/live`)]),
    ).toEqual({ not_found: 2 });
    expect(await look(player, id)).toEqual(before);
    expect(JSON.stringify([before, (await player.get(`/v1/battles/${id}`)).body])).not.toContain((await row(id)).seed);

    const ends = await times(5, () => order(player, id, { type: 'end_turn' }, undefined, { 'idempotency-key': 'k' }));
    expect(new Set(ends.map(({ text }) => text)).size).toBe(1);
    expect(await look(player, id, `cursor=${before.cursor}`)).toMatchObject(ends[0].body);
    expect(costs).toEqual({ move_points: 1 });
    await order(player, id, { type: 'surrender' });
    expect(await player.outcome(id)).toMatchObject({ status: 'done', winner: 'b', rewards: { gold: 0 } });
    expect((await order(player, id, move)).body.check).toBe('over');
  });

  test('two players fight in turns, and each is pushed what happens', async () => {
    const [challenger, rival, stranger] = await times(3, () => signIn(get()));
    const sockets = { b: await challenger.socket(), a: await rival.socket() };
    const { id } = (await challenger.post('/v1/battles/challenges', { opponentId: rival.guildId })).body;
    expectProblem(
      await challenger.post('/v1/battles/challenges', { opponentId: stranger.guildId }),
      429,
      'rate_limited',
    );
    expect(await sockets.a.pushed(1)).toMatchObject([{ event: 'live.challenged', data: { id } }]);
    expect((await rival.get('/v1/battles/challenges')).body.challenges).toMatchObject([{ id, clock: 'tactics' }]);
    const accept = (player) => player.post(`/v1/battles/challenges/${id}/accept`);
    expect(tally([await accept(stranger), ...(await times(3, () => accept(rival)))])).toEqual({ 202: 1, not_found: 3 });
    expect(await sockets.b.pushed(1)).toMatchObject([{ event: 'battle.started', data: { id, seed: null } }]);

    const players = { a: rival, b: challenger };
    const { activeSide: first } = await look(rival, id);
    const second = first === 'a' ? 'b' : 'a';
    expect((await order(players[second], id, { type: 'end_turn' })).body.check).toBe('turn');
    const waiting = look(players[second], id, `wait=30&cursor=${(await look(players[second], id)).cursor}`);
    await sockets[first].send('live.command', { id, command: { type: 'end_turn' } });
    expect(await waiting).toMatchObject({ side: second, activeSide: second });
    expect((await sockets[second].pushed(2))[1]).toMatchObject({
      event: 'live.update',
      data: { events: (await waiting).events },
    });
    await order(rival, id, { type: 'surrender' });
    await expect.poll(() => sockets.b.pushes().filter(({ event }) => event === 'battle.settled').length).toBe(1);
    expect(await challenger.outcome(id)).toMatchObject({ status: 'done', winner: 'b' });
    expect((await challenger.get(`/v1/battles/${id}/replay`)).body.winner).toBe('b');
  });

  test("real time streams with no gap, never ahead of the server's clock, and takes a spell", async () => {
    const player = await signIn(get());
    const socket = await player.socket();
    const { id, createdAt } = await begin(player, 'training-yard');
    const { view } = await look(player, id);
    const cast = await order(player, id, { type: 'spell', abilityId: 'rally' });
    expect(cast.status).toBe(200);
    const updates = (await socket.pushed(6)).map(({ data }) => data);
    expect(updates.at(-1).now).toBeLessThanOrEqual(((Date.now() - Date.parse(createdAt)) * view.ticksPerSecond) / 1000);
    expect(updates.slice(1).map(({ from }) => from)).toEqual(updates.slice(0, -1).map(({ cursor }) => cursor));
    expect(updates.flatMap(({ events, now }) => events.filter(({ tick }) => tick > now))).toEqual([]);
    await expect
      .poll(async () => JSON.stringify((await look(player, id, `cursor=${cast.body.cursor}`)).events))
      .toContain('rally');
    await order(player, id, { type: 'surrender' });
  });

  test('after the workers are killed, battles go on to the same hash, end if abandoned, or are voided if outdated', async () => {
    const player = await signIn(get());
    const [fought, unwatched, abandoned, outdated] = [
      await begin(player, 'tactics-drill'),
      await begin(player, 'training-yard'),
      await begin(player, 'tactics-drill'),
      await begin(player, 'bandit-toll'),
    ];
    expectProblem(
      await player.post('/v1/battles', { encounterId: 'training-yard', live: true }),
      429,
      'too_many_pending',
    );
    const sim = await twin(fought.id);
    async function play(commands) {
      for (; commands > 0; commands--) {
        while (sim.activeSide === 'b') sim.playAiTurn();
        if (sim.winner) return;
        const command = choose(sim.legalActions('a'));
        expect((await order(player, fought.id, command, sim.turn)).status).toBe(200);
        sim.apply('a', command);
      }
    }
    await play(5);
    await goBack(unwatched.id, 'created_at', 10);
    await get().query(async (database) => {
      await database.battle.update({ where: { id: outdated.id }, data: { engineVersion: 0 } });
      const missed = { battleId: abandoned.id, tick: 0, side: 'a', command: 'null', at: new Date(2020, 0) };
      await database.liveCommand.createMany({ data: [1, 2].map((number) => ({ ...missed, number })) });
    });
    await get().restart('SIGKILL', { role: 'battle-worker' });

    await play(Infinity);
    expect(await player.outcome(fought.id)).toMatchObject({
      status: 'done',
      winner: sim.winner,
      hash: sim.result().hash,
    });
    expect(await player.outcome(unwatched.id)).toMatchObject({ status: 'done', winner: 'a', rewards: { gold: 25 } });
    expect((await player.get(`/v1/battles/${unwatched.id}/replay`)).text).not.toContain('rally');
    expect(await player.outcome(abandoned.id)).toMatchObject({ status: 'done', winner: 'b' });
    expect(await player.outcome(outdated.id)).toMatchObject({ status: 'failed' });
    expectProblem(await player.get(`/v1/battles/${outdated.id}/live`), 409, 'battle_voided');
    expect((await player.get('/v1/guild/ledger')).body.entries).toContainEqual(
      expect.objectContaining({ reason: 'battle.refund', amount: 50 }),
    );
  });
}
