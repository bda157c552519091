// One game, in YAML alone, through two weekends of which the first has a change of daylight saving.
import { randomUUID } from 'node:crypto';
import { defineContract } from 'guildhall/contract';
import { audiencesContract, definePlugin, eventsContract, mailContract, standardPlugins } from 'guildhall/server';
import { TICKS_PER_SECOND } from 'guildhall/sim';
import { admin } from 'guildhall/testing';
import { expect, test, vi } from 'vitest';
import { behavioursOf, Population } from '#bots';
import { edit, filesOf, starterWith } from '../../../test/support/operator.js';
import { codeOf, DAY, fight, HOUR, players, pushesTo, serverForTest, walletOf } from '../../../test/support/plugins.js';
import { addYard } from '../../../test/support/yard.js';

/** 18:00 in Berlin on the Friday before the clocks go forward, far enough ahead for any day on which this runs. */
const FRIDAY = Date.parse('2090-03-24T17:00Z');
const MONDAY = Date.parse('2090-03-27T02:00Z');
const [NEXT_FRIDAY, NEXT_MONDAY] = [FRIDAY + 7 * DAY - HOUR, MONDAY + 7 * DAY];
const iso = (time) => new Date(time).toISOString();

const FILES = {
  'overlays/off.yaml': `
id: switched-off
requires: false
calendar: { cron: '0 18 * * FRI', until: '0 4 * * MON', timeZone: Europe/Berlin }
patch: { events: [{ id: switched-off, name: Switched off }] }`,
  'overlays/haunt.yaml': `
id: haunt
calendar: &haunt { cron: '0 18 * * FRI', until: '0 4 * * MON', startsAt: 2090-03-24, timeZone: Europe/Berlin }
patch:
  events: [{ id: haunt, name: Haunt, currencies: [{ id: wisps, atEnd: remove }, { id: bones, atEnd: keep }] }]
  currencies: [{ id: wisps, name: Wisps, donatable: false }, { id: bones, name: Bones }]
  relics:
    - { id: scythe, name: Scythe, passiveIds: [dread], attributes: { max_health: 900, attack_damage: 90, move_speed: 3 } }
    - { id: barn-door, attributes: { max_health: 7 } }
  lootTables: [{ id: grave, entries: [{ rewards: { 'relic:scythe': 1 } }] }]
  effects: [{ id: dread, name: Dread, components: [{ type: modify, modifiers: { magic_armor: 1 } }] }]
  locales: [{ id: de, texts: { relics.scythe: { name: Sense }, effects.dread: { name: Grauen } } }]
  quests: [{ id: reap, name: Reap, counterId: battles-won, goal: 1, resets: *haunt, lootTableId: grave }]
  settings:
    world: { monsters: [{ id: ghost, encounterId: training-yard, loot: { wisps: 3 }, density: 30 }] }`,
};

async function start() {
  const heard = [];
  const recorder = definePlugin(defineContract({ name: 'recorder' }), {
    observer: {
      events: ['events.*', 'shop.purchased'],
      handle: (on, event) => on.afterCommit(() => heard.push(event)),
    },
  });
  const content = starterWith(FILES);
  edit(content, 'pack.yaml', (text) => text.replace(/^world:/m, 'world:\n  side: 64'));
  const server = await serverForTest({ content, plugins: [...standardPlugins, recorder] });
  /** A restart makes the edited folder live. */
  async function hotfix(file, change) {
    edit(content, file, change);
    await server.restart();
    return (await server.operator(admin.getSchedule, {})).live;
  }
  return { server, content, heard, hotfix, goTo: (time) => server.clock.jump(time - server.clock.now) };
}

const idsOf = (entries) => entries.map(({ id }) => id);
const shopsOf = async (player) => idsOf((await player.shop.list()).shops);
const catalogueOf = async (player, locale?) =>
  (await player.content.catalogue({ hash: (await player.content.release()).derivedHash, locale })).kinds;
const entriesOf = async (player, reason) =>
  (await player.guild.ledger({ limit: 200 })).entries
    .filter((entry) => entry.reason === reason)
    .map(({ asset, amount }) => `${amount} ${asset}`)
    .reverse();

test(
  'events, a segment and an experiment over two weekends, a hotfix and a restart',
  { timeout: 180_000 },
  async () => {
    const { server, content, heard, hotfix, goTo } = await start();
    await expect(
      server.operator(eventsContract.operations.calendar, { from: '9999-12-31T00:00:00Z' }),
    ).rejects.toMatchObject({ code: 'invalid_input' });
    const { entries } = await server.operator(eventsContract.operations.calendar, {
      from: iso(FRIDAY + HOUR),
      days: 8,
    });
    const weekends = [
      [FRIDAY, MONDAY],
      [NEXT_FRIDAY, NEXT_MONDAY],
    ].map(([start, end]) => ({ startsAt: iso(start), endsAt: iso(end) }));
    expect(entries.find(({ id }) => id === 'haunt')).toMatchObject({ kind: 'event', name: 'Haunt', periods: weekends });
    expect(idsOf(entries)).toEqual(expect.arrayContaining(['road-of-banners', 'welcome', 'welcome-gift']));
    expect(idsOf(entries)).not.toContain('switched-off');
    await goTo(FRIDAY - DAY);
    const [ada, absent, ...others] = await players(server, 4);
    const settler = await (await addYard(server))(6, 30, others[0]);
    const ghosts = async () => (await settler.objects()).filter(({ name }) => name === 'ghost').length;
    const mail = (attachments) =>
      server.operator(mailContract.operations.mailPlayer, {
        guildId: ada.guildId,
        subject: 'Hi',
        attachments,
        reason: 'A test',
      });

    // Each newcomer has the offer of its own arm, and cannot read the other's.
    const byArm: Record<string, typeof ada> = {};
    while (Object.keys(byArm).length < 2) {
      const player = await server.player();
      const { arms } = await server.operator(audiencesContract.operations.ofPlayer, { guildId: player.guildId });
      byArm[arms.welcome] = player;
    }
    const { gift, bargain } = byArm;
    for (const [player, price] of [
      [gift, {}],
      [bargain, { gold: 100 }],
    ]) {
      await player.shop.buy({ shopId: 'welcome', offerId: 'kit', price });
    }
    expect(heard.slice(-2).map(({ facts }) => facts)).toEqual(
      ['gift', 'bargain'].map((welcome) => ({ arms: { welcome } })),
    );
    const own = await gift.content.release();
    expect(own.overlays).toEqual([{ id: 'welcome-gift', endsAt: null }]);
    expect(await server.operator(admin.getPlayerOverlays, { guildId: gift.guildId })).toEqual(own);
    expect(await codeOf(bargain.content.catalogue({ hash: own.derivedHash }))).toBe('not_found');

    // Before its start, nothing of an event shows but its announcement, even to a client that guesses hashes.
    expect(await ada.events.list()).toMatchObject({
      events: [],
      upcoming: [{ id: 'lantern-fair', startsAt: iso(FRIDAY) }],
    });
    expect(JSON.stringify([await catalogueOf(ada), await ada.guild.get()])).not.toMatch(
      /scythe|wisps|haunt|night-stall/,
    );
    for (const bits of ['1', '2']) {
      expect(await codeOf(ada.content.catalogue({ hash: own.hash.slice(0, 14) + bits.padStart(50, '0') }))).toBe(
        'not_found',
      );
    }
    expect(await codeOf(fight(ada, 'lantern-thieves'))).toBe('not_found');
    expect(await codeOf(ada.call('odds.get', { lootTableId: 'grave' }))).toBe('not_found');
    expect([(await fight(ada)).release, await ghosts()]).toEqual([own.hash, 0]);
    await server.give(ada, { wisps: 4 });
    const { overlays } = await server.operator(admin.listOverlays, {});
    expect(overlays[0]).toMatchObject({ id: 'haunt', period: null, changesRules: true });
    expect(overlays[0].entries).toContainEqual(
      expect.objectContaining({ kind: 'relics', id: 'scythe', status: 'added' }),
    );
    expect((await server.operator(eventsContract.operations.schedule, {})).events[0].nextPeriods.slice(0, 2)).toEqual([
      { startsAt: iso(FRIDAY), endsAt: iso(MONDAY) },
      { startsAt: iso(NEXT_FRIDAY), endsAt: iso(NEXT_MONDAY) },
    ]);

    // The first weekend.
    const turns = await pushesTo(others[1], 'events.changed');
    await goTo(FRIDAY + 1000);
    await vi.waitUntil(() => turns.length > 0, 10_000);
    expect(turns).toEqual([{ startedIds: ['haunt', 'lantern-fair'], endedIds: [] }]);
    expect((await ada.events.list()).events.map(({ id, endsAt }) => [id, endsAt])).toEqual([
      ['haunt', iso(MONDAY)],
      ['lantern-fair', iso(MONDAY)],
    ]);
    expect((await ada.content.release()).hash).toBe(own.hash);
    expect([await walletOf(absent), await ghosts()]).toEqual([expect.not.objectContaining({ lanterns: 0 }), 4]);
    const battle = await fight(ada, 'lantern-thieves');
    expect((await server.operator(admin.listBattles, { guildId: ada.guildId })).items[0].opponentName).toBe(
      'Lantern Thieves',
    );
    expect(battle).toMatchObject({ winner: 'a', rewards: { lanterns: 5 } });
    const healthOfDoor = async (hash) =>
      (await ada.content.catalogue({ hash })).kinds.relics.find(({ id }) => id === 'barn-door').attributes.max_health;
    expect(await healthOfDoor(battle.release)).toBe(7);
    await server.give(ada, { lanterns: 20, bones: 2 });
    await server.give(absent, { lanterns: 10 });
    await ada.shop.buy({ shopId: 'night-stall', offerId: 'sweets' });
    await mail({ lanterns: 3, wisps: 1 });
    const fixed = await hotfix('shops/market.yaml', (text) =>
      text.replace('price: { gold: 150 }', 'price: { gold: 140 }'),
    );
    const laterTurns = await pushesTo(await server.player(), 'events.changed');
    await goTo(MONDAY - 60_000);
    expect(await walletOf(ada)).toMatchObject({ lanterns: 15, wisps: 4 });

    // Its end writes nothing for any guild, and leaves the hotfix.
    const versions = async () =>
      (await server.database.guild.findMany({ orderBy: { id: 'asc' } })).map(({ document }) => document.version);
    const before = await versions();
    await goTo(MONDAY + 1000);
    await vi.waitUntil(() => laterTurns.length > 0, 10_000);
    expect([laterTurns[0], await versions()]).toEqual([
      { startedIds: [], endedIds: ['haunt', 'lantern-fair'] },
      before,
    ]);
    expect([await shopsOf(ada), await ghosts()]).toEqual([['market'], 0]);
    await ada.shop.buy({ shopId: 'market', offerId: 'relic-chest', price: { gold: 140 } });

    // Late coins expire as they come, and the odd one from before counts with them. The board and a quest still pay.
    await server.clock.advance(60_000);
    for (const { id } of (await ada.mail.list()).mail) await ada.mail.claim({ id });
    expect(await entriesOf(ada, 'event.converted')).toEqual(['-15 lanterns', '21 gold', '-3 lanterns', '6 gold']);
    expect(await entriesOf(ada, 'event.removed')).toEqual(['-4 wisps', '-1 wisps']);
    expect((await walletOf(ada)).bones).toBe(2);
    expect((await ada.mail.list()).mail).toContainEqual(
      expect.objectContaining({ subject: 'Lantern Bearers', attachments: { gems: 25 } }),
    );

    // The event's relic keeps its name, and fights on under the base's rules.
    expect((await catalogueOf(ada, 'de')).relics).toContainEqual(
      expect.objectContaining({ id: 'scythe', name: 'Sense' }),
    );
    await ada.roster.equip({ vesselId: 'pell', relicId: 'scythe' });
    const { units } = await ada.roster.stats({ locale: 'de' });
    expect(units.at(-1).passives).toContainEqual({ id: 'dread', name: 'Grauen' });
    expect(await fight(ada)).toMatchObject({ winner: 'a', release: fixed });

    // The weekend's battle is still read, explained and fought again under its own rules.
    expect(await healthOfDoor(battle.release)).toBe(7);
    const { log } = await server.operator(admin.getReplay, { id: battle.id });
    const event = log.events.findLastIndex(({ type }) => type === 'damage');
    expect(await codeOf(server.operator(admin.explainHit, { id: battle.id, event }))).toBe('accepted');
    const { id } = await server.operator(admin.startRefight, { hash: fixed });
    const { refight } = await vi.waitUntil(
      async () => {
        const run = await server.operator(admin.getRun, { id });
        return run.status !== 'running' && run;
      },
      { timeout: 60_000, interval: 200 },
    );
    const { _avg } = await server.database.battle.aggregate({ _avg: { ticks: true } });
    expect(refight).toMatchObject({
      battles: 3,
      flipped: 0,
      secondsAfter: expect.closeTo(_avg.ticks / TICKS_PER_SECOND),
    });

    // On the second weekend, a guild that was away first has the first one's coins converted.
    await goTo(NEXT_FRIDAY + 1000);
    await fight(absent, 'lantern-thieves');
    expect([await entriesOf(absent, 'event.converted'), (await walletOf(absent)).lanterns]).toEqual([
      ['-10 lanterns', '15 gold'],
      5,
    ]);
    expect([await shopsOf(absent), await ghosts()]).toEqual([['market', 'night-stall'], 4]);

    const behaviours = (await behavioursOf(standardPlugins)).filter(({ name }) => name === 'event');
    const bots = await Population.signIn({
      url: server.url,
      plugins: standardPlugins,
      seed: 'test',
      secret: randomUUID(),
      count: 1,
      behaviours,
    });
    await bots.play({ acts: 1 }).finally(() => bots.close());
    expect((await bots.bots[0].game.call('battles.list')).battles).toMatchObject([{ encounterId: 'lantern-thieves' }]);

    // A hotfix makes it a day longer at another rate, and a battle that is under way at the end pays after it.
    await hotfix('overlays/lantern-fair.yaml', (text) => text.replace('* MON', '* TUE').replace('gold: 3', 'gold: 10'));
    await goTo(NEXT_MONDAY + DAY - 20_000);
    const late = await absent.battles.start({ encounterId: 'lantern-thieves', live: true });
    expect((await walletOf(absent)).lanterns).toBe(5);
    await goTo(NEXT_MONDAY + DAY + HOUR);
    expect(await absent.outcome(late.id)).toMatchObject({ rewards: { lanterns: 5 } });
    expect((await entriesOf(absent, 'event.converted')).slice(2)).toEqual([
      '-5 lanterns',
      '20 gold',
      '-5 lanterns',
      '30 gold',
    ]);
    expect(heard.filter(({ data }) => data.eventId === 'switched-off')).toEqual([]);
    const ofHaunt = heard.filter(({ data }) => data.eventId === 'haunt' && !data.currencyId);
    expect(ofHaunt.map(({ name }) => name)).toEqual([
      'events.started',
      'events.ended',
      'events.started',
      'events.ended',
    ]);

    // No release may drop an overlay whose goods are held.
    const files = filesOf(content).filter(({ path }) => !path.includes('haunt'));
    const { hash } = await server.operator(admin.uploadRelease, { files });
    expect((await server.operator(admin.diffRelease, { hash })).stranded.map(({ asset }) => asset)).toEqual([
      'bones',
      'lootTable:grave',
      'relic:scythe',
    ]);
  },
);
