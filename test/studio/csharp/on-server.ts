import { randomUUID } from 'node:crypto';
import { admin } from 'guildhall/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LiveReplay, terrainOf } from '#client';
import { Tokens } from '../../../apps/gateway/dist/auth/tokens.js';
import { startRelay } from '../../../libs/client/test/relay.js';
import { uniqueName } from '../../support/names.js';
import { fight, HOUR } from '../../support/plugins.js';
import { addYard } from '../../support/yard.js';
import { plain } from './readers.js';

export const SECRET = randomUUID();

/** The same session, with an access token that the server signed two hours ago. */
function expire(stored) {
  const session = JSON.parse(stored);
  const { sid, gen } = JSON.parse(Buffer.from(session.accessToken.split('.')[1], 'base64url'));
  const grant = { sessionId: sid, generation: gen, issuedAt: Date.now() - 2 * HOUR };
  return JSON.stringify({ ...session, accessToken: new Tokens(SECRET).issue(session.guildId, grant).accessToken });
}

export function testOnServer(play, server) {
  /** One guild, for the TypeScript SDK as `player`, and for C# behind a relay. */
  async function guild(goods?) {
    const [deviceId, relay] = [randomUUID(), await startRelay(() => server().url)];
    onTestFinished(() => relay.close());
    return { player: await server().player({ deviceId, goods }), relay, device: { url: relay.url, deviceId } };
  }

  describe.each(['rest', 'socket'])('over %s', (via) => {
    test('saves keep odd keys, text that looks like a date, versions and conditions', async () => {
      const { player, device } = await guild();
      const key = 'a/../b ?%2Fé#+🐉';
      const deep = JSON.parse(`${'['.repeat(62)}${']'.repeat(62)}`);
      const value = {
        $type: 'x',
        at: '2027-01-02T03:04:05.000+01:00',
        old: '/Date(0)/',
        n: [-1.5, 2 ** 53 - 1],
        none: null,
        deep,
      };
      expect(await play('Saves', { ...device, via, key, value })).toEqual({
        put: { key, version: 1 },
        got: { key, version: 1, value },
        stale: '412 version_mismatch',
        large: '413 too_large',
        huge: '413 too_large',
        half: '400 invalid_input',
        nameless: '400 invalid_input',
      });
      expect(await player.saves.get({ key })).toEqual({ key, version: 1, value });
    });

    test('battles are waited for and paged, also with no context', async () => {
      const { player, device } = await guild();
      const { outcomes, listed, pastTheEnd } = await play('Battles', { ...device, via, noContext: true });
      const { battles } = await player.battles.list();
      const ids = battles.map(({ id }) => id);
      expect(new Set(outcomes)).toEqual(new Set(battles));
      expect(listed).toEqual([ids.slice(0, 2), ids.slice(2, 4), ids.slice(4)]);
      expect(pastTheEnd).toBe('InvalidOperationException');
    });

    test('a change whose answer is lost is applied once', async () => {
      const { player, relay, device } = await guild();
      const lose = () => void (relay.lose = '"status":"queued"');
      const { id } = await play('LostAnswer', { ...device, via }, { lose });
      expect([relay.lost, (await player.battles.list()).battles]).toMatchObject([1, [{ id }]]);
    });

    test("a plugin's awkward names reach the server as they were", async () => {
      const seen = await play('AwkwardNames', { url: server().url, via });
      const at = '2027-01-02T01:04:05.678Z';
      const fields = {
        class: '2027-01-02T03:04:05.678+01:00',
        namespace: -1.5,
        '3d': true,
        toString: 2 ** 53 - 1,
        classEchoInput: 'default',
        two_words: 'one',
        'two-words': 'other',
        classSpecified: false,
        größe: [1, null],
        at,
        task: { task: {} },
        shape: { event: 'new', object: { $id: '1' } },
        nullValueHandling: null,
        blank: null,
      };
      expect([seen.unset, seen.cleared, seen.query].map(({ text }) => JSON.parse(text))).toEqual([
        fields,
        { ...fields, clearable: null },
        { event: 'a&b=c+d é', ratio: -0.25, flag: false, at },
      ]);
    });
  });

  test('the generated types hold all of the catalogue, the stats and the first call, which sets the clock', async () => {
    const { player, device } = await guild();
    await server().clock.advance(HOUR);
    const { bootstrap, catalogue, now, stats } = await play('Overview', device);
    const { guild: view, content, parts } = await player.game.bootstrap();
    expect(plain(catalogue)).toEqual(plain(await player.content.catalogue({ hash: content.derivedHash })));
    expect(plain(stats)).toEqual(plain(await player.roster.stats()));
    expect([bootstrap.guild.roster, Object.keys(bootstrap.parts)]).toEqual([view.roster, Object.keys(parts)]);
    expect(Math.abs(Date.parse(now) - Date.parse(bootstrap.serverTime))).toBeLessThan(HOUR / 2);
  });

  test('a replay comes compressed, even while the socket is open', async () => {
    const { player, relay, device } = await guild();
    const { id } = await fight(player);
    // The relay counts the first such reply by losing it.
    relay.lose = 'content-encoding: gzip';
    expect(await play('CompressedReplay', { ...device, id })).toEqual(await player.battles.replay({ id }));
    expect(relay.lost).toBe(1);
  });

  test('calls end when they are canceled or their client is disposed', async () => {
    expect(await play('Canceling', { url: server().url })).toEqual({
      canceled: ['canceled', 'canceled', 'canceled'],
      unsent: 'canceled',
      battles: 1,
      wasWaiting: true,
      disposed: 'canceled',
      later: 'ObjectDisposedException',
    });
  });

  test('an expired token is refreshed once for many calls, though the answer is lost or a process crashed', async () => {
    const { player, relay, device } = await guild();
    const loseRefresh = () => void (relay.lose = '"refreshToken"');
    const { refreshKeys, ...seen } = await play('ExpiredToken', device, { expire, loseRefresh });
    expect([relay.lost, refreshKeys]).toEqual([1, [refreshKeys[0], refreshKeys[0]]]);
    expect(seen).toEqual({
      ids: [player.guildId],
      ends: ['session_ended'],
      stored: 'nothing',
      connected: false,
      afterwards: '401 unauthenticated',
      damaged: 'nobody',
    });
  });

  test.each([false, true])('pushes come once and in order over a cut socket (no context: %s)', async (noContext) => {
    const { player, relay, device } = await guild();
    const names = Array.from({ length: 5 }, () => uniqueName());
    const steps = {
      rename: (number) =>
        server().operator(admin.renamePlayer, { guildId: player.guildId, name: names[number], reason: 'A test' }),
      cut: () => relay.cut(),
      mend: () => void (relay.down = false),
    };
    expect(await play('CutSocket', { ...device, noContext }, steps)).toEqual({
      heard: ['connected', names[1], 'disconnected', 'resumed', ...names.slice(2), 'disconnected'],
      errors: Array(noContext ? 0 : 4).fill("A fault of the game's."),
      overRest: names[4],
    });
  });

  test('a live battle is steered and followed', async () => {
    const { player, device } = await guild();
    const { id, check, state, frame } = await play('LiveBattle', device);
    const replay = new LiveReplay(plain(state));
    replay.extend(await player.live.state({ id }));
    expect([check, plain(frame)]).toEqual(['stale', plain(replay.at(Infinity))]);
  });

  test("a view of the map and a world's chat outlast a cut socket", async () => {
    const { player, relay, device } = await guild();
    const settler = await (await addYard(server()))(6, 30, player);
    const { worldId } = settler;
    let march;
    async function marchWhileCut() {
      relay.cut();
      march = await settler.send('move', await settler.freeTile(40, 2));
      await server().settle();
      relay.down = false;
    }
    const { lag, ...seen } = await play(
      'WatchWorld',
      { ...device, worldId },
      { marchWhileCut, now: () => server().clock.now },
    );
    const kindAt = terrainOf(await player.worlds.terrain({ worldId }));
    const objects = await settler.objects();
    expect(plain(seen)).toMatchObject({
      kinds: Array.from({ length: 50 }, (_, x) => kindAt(x - 1, 5) ?? 'outside'),
      nowhere: '404 not_found',
      replaced: true,
      tooWide: '400 invalid_input',
      forbidden: '404 not_found',
      said: ['2027-01-02T03:04:05.000+01:00'],
      ids: objects.map(({ id }) => id).toSorted((a, b) => a - b),
      march: { id: march.id, guildId: player.guildId, path: objects.find(({ id }) => id === march.id).path },
    });
    expect(Math.abs(lag)).toBeLessThan(30_000);
  });

  test("the auction house's calls, refusals and pushes are typed", async () => {
    const lot = { 'relic:barn-door': 1 };
    const [seller, bidder] = [await guild(lot), await guild({ gold: 500 })];
    const wait = (ms) => server().clock.advance(ms);
    const { listed, ...seen } = await play('Auction', { seller: seller.device, bidder: bidder.device }, { wait });
    expect(seen).toEqual({
      low: '409 bid_too_low',
      code: 'bid_too_low',
      won: { auctionId: listed.id, lot, price: 100 },
    });
    const { endsAt } = await seller.player.auction.show({ auctionId: listed.id });
    expect(listed).toMatchObject({ status: 'open', highestBid: null, endsAt });
  });
}
