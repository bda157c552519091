import { expect, test } from 'vitest';
import { advance, build, buildCamp, declareWar, updateMember, tileAt } from '../src/index.js';
import { CITY, Game, refusal } from './game.js';

const CAMPS = { a: [20, 14], b: [26, 20], c: [20, 26] };
const WALLS = [20, 20];

function fortify(game, alliance) {
  const camp = game.site(...CAMPS[alliance]);
  return game.world.update(camp, { allianceId: alliance, built: true });
}

/** Declares war from a built camp, with rallied marches of the given roles. */
function declare(game, alliance, ...roles) {
  fortify(game, alliance);
  const ids = roles.map((role, index) =>
    game.march(`${alliance}${index}`, CAMPS[alliance], 'rally', CAMPS[alliance], { role }),
  );
  game.guild(`${alliance}0`);
  return { war: declareWar(game.world, `${alliance}0`, game.site(...WALLS).id).id, ids };
}

const quick = { noticeSeconds: 10 };

test('a camp is captured, built by an officer within the limit, and only then allows a declaration', () => {
  const game = new Game({ campsPerAlliance: 1 });
  const [camp, city] = [game.site(...CAMPS.a).id, game.site(...WALLS).id];
  game.march('a1', [20, 10], 'siege', CAMPS.a);
  const [building, declaring] = [
    (id = camp) => buildCamp(game.world, 'a1', id),
    (at) => declareWar(game.world, 'a1', city, at),
  ];
  expect(refusal(building)).toBe('not_permitted');
  game.run(184);
  expect(game.row(camp).allianceId).toBe('a');
  updateMember(game.world, { guildId: 'a1', name: '', allianceId: 'a', officer: false });
  expect(refusal(building)).toBe('not_permitted');
  updateMember(game.world, { guildId: 'a1', name: '', allianceId: 'a', officer: true });
  building();
  const other = game.world.update(game.site(...CAMPS.b), { allianceId: 'a' });
  expect([refusal(() => building(other.id)), refusal(declaring)]).toEqual(['limit_reached', 'not_permitted']);
  game.run(300);
  expect(refusal(() => declaring(game.world.now))).toBe('invalid_order');
  expect(declaring(game.world.now + 700_000).phase).toBe('declared');
  expect(refusal(declaring)).toBe('invalid_order');
});

test('rallied marches deploy in batches: main troops to the front, then demolition to the rear, round-robin', () => {
  const game = new Game({ ...quick, deployBatch: 2 });
  const { ids } = declare(game, 'a', 'demolition', 'main', 'main', 'main');
  game.run(10);
  expect(ids.map(game.state)).toEqual(['rallied', 'rallying', 'rallying', 'rallied']);
  game.run(6);
  expect(ids.map(game.place)).toEqual([
    [20, 16],
    [20, 17],
    [21, 17],
    [19, 17],
  ]);
});

test('demolition advances when the garrison is gone, with 2 s between garrison fights and 3 min before a blow', () => {
  const game = new Game(quick);
  const { ids, war } = declare(game, 'a', 'main', 'demolition');
  const began = () => (game.until(() => game.fights.length > 0), [game.fights[0].against, game.world.now]);
  const [, first] = began();
  game.settle('a');
  expect(began()).toEqual(['garrison', first + 2000]);
  expect(game.state(ids[1])).toBe('rallied');
  game.settle('a');
  expect(began()).toEqual(['durability_guard', first + 184_000]);
  expect(game.state(ids[1])).toBe('besieging');
  game.settle('a');
  expect(game.site(...WALLS)).toMatchObject({ garrison: 0, durability: 30 });
  expect(game.world.all(game.world.table.attached.get(war), 'merit')).toMatchObject([
    { marchId: ids[0], kills: 2, demolition: 20 },
  ]);
});

test('without main troops, demolition advances at once', () => {
  const game = new Game(quick);
  const { ids } = declare(game, 'a', 'demolition');
  game.run(25);
  expect(game.fights).toMatchObject([{ attackerId: ids[0], against: 'garrison' }]);
});

test('garrison and durability recover 30 min after the first loss', () => {
  const game = new Game(quick);
  const { ids } = declare(game, 'a', 'main');
  game.referee = () => 'a';
  game.until(() => game.site(...WALLS).garrison < 2);
  game.run(200);
  game.order(ids[0], 'recall');
  game.run(1599);
  expect(game.site(...WALLS)).toMatchObject({ garrison: 0, durability: 30 });
  game.run(1);
  expect(game.site(...WALLS)).toMatchObject({ garrison: 2, durability: 50 });
});

test('the last blow takes the city: a reward once, troops back at the rally point, and the others outdone', () => {
  const game = new Game(quick);
  const [a, b] = [declare(game, 'a', 'main', 'main'), declare(game, 'b')];
  game.referee = () => 'a';
  game.until(() => game.row(a.war).phase === 'won');
  expect(game.site(...WALLS)).toMatchObject({ allianceId: 'a', durability: 50, firstCapture: { allianceId: 'a' } });
  expect(game.row(b.war)).toMatchObject({ phase: 'failed', failure: 'outdone' });
  game.run(10);
  expect(a.ids.map((id) => [game.state(id), game.place(id)])).toEqual(Array(2).fill(['rallied', CAMPS.a]));

  const c = declare(game, 'c', 'main');
  game.until(() => game.row(c.war).phase === 'won');
  expect(game.site(...WALLS)).toMatchObject({ allianceId: 'c', firstCapture: { allianceId: 'a' } });
  expect(
    game
      .events('deliver')
      .map(({ guildId, load }) => `${guildId} ${load.gold}`)
      .sort((a, b) => a.localeCompare(b)),
  ).toEqual(['a0 100', 'a1 100']);
});

test('players on any wall fight before the garrison does, and a fallen city sends its defenders home', () => {
  const game = new Game(quick);
  game.world.update(game.world.siteAt(CITY), { allianceId: 'c' });
  const defender = game.march('c1', [20, 23], 'garrison', WALLS);
  const { ids, war } = declare(game, 'a', 'main');
  game.until(() => game.fights.length > 0);
  expect([game.pairs, game.place(defender), game.place(ids[0])]).toEqual([[[ids[0], defender]], [20, 21], [20, 19]]);
  game.settle('a');
  const fallen = game.row(game.march('c2', [20, 23], 'garrison', WALLS));
  game.world.update(fallen, { path: [tileAt(20, 21)], departAt: undefined, health: [0, 0] });
  game.referee = () => 'a';
  game.until(() => game.row(war).phase === 'won');
  game.run(0.1);
  expect(game.row(fallen.id).order.siteId).toBe(game.guild('c2').id);
});

test('rival besiegers fight each other first', () => {
  const game = new Game({ ...quick, city: { garrison: 0 } });
  const [a, b] = [declare(game, 'a', 'main'), declare(game, 'b', 'main')];
  game.until(() => game.fights.length > 0);
  expect(game.pairs[0].toSorted((a, b) => a - b)).toEqual([a.ids[0], b.ids[0]].toSorted((a, b) => a - b));
});

test('time running out fails one siege, starts its cooldown, and leaves the other alone', () => {
  const game = new Game({ ...quick, siegeSeconds: 100 });
  const a = declare(game, 'a', 'main');
  game.referee = () => 'a';
  game.run(50);
  const b = declare(game, 'b');
  game.run(70);
  expect([game.row(a.war).failure, game.row(b.war).phase]).toEqual(['time', 'siege']);
  expect([game.state(a.ids[0]), game.place(a.ids[0])]).toEqual(['rallied', CAMPS.a]);
  expect(refusal(() => declare(game, 'a'))).toBe('not_permitted');
  game.run(3600);
  expect(refusal(() => declare(game, 'a'))).toBe('accepted');
});

test('a blow that lands after the siege has ended counts for nothing', () => {
  const game = new Game({ ...quick, siegeSeconds: 30 });
  const { ids } = declare(game, 'a', 'main');
  game.run(60);
  game.settle('a');
  game.run(10);
  expect([game.site(...WALLS).garrison, game.state(ids[0])]).toEqual([2, 'rallied']);
});

test.each([
  ['declared', 1000],
  ['under way', 10],
])('the fall of its camp fails a siege that is %s', (_, noticeSeconds) => {
  const game = new Game({ noticeSeconds, city: { garrison: 0 } });
  const { war, ids } = declare(game, 'a', 'main');
  game.referee = () => 'a';
  game.run(30);
  game.march('b1', [20, 12], 'siege', CAMPS.a);
  game.run(600);
  expect(game.row(war).failure).toBe('camp_lost');
  expect(game.site(...CAMPS.a)).toMatchObject({ allianceId: 'b', built: false });
  expect(game.state(ids[0])).toBe('disbanded');
});

test('a siege takes a pass, and its besiegers cannot slip through before it falls', () => {
  const game = new Game();
  for (const y of [5, 35]) game.world.update(game.site(40, y), { allianceId: 'b' });
  const id = game.march('a1', [35, 5], 'siege', [40, 5]);
  game.run(10);
  expect([game.state(id), refusal(() => game.order(id, 'move', [41, 5]))]).toEqual(['besieging', 'unreachable']);
  game.run(180);
  expect([game.site(40, 5).allianceId, refusal(() => game.order(id, 'move', [41, 5]))]).toEqual(['a', 'accepted']);
});

test('a siege razes a tower, and sacks a home', () => {
  const game = new Game({ tower: { durability: 20 }, home: { durability: 20 } });
  build(game.world, game.guild('b1', [5, 5]).guildId, 'tower', tileAt(7, 7));
  for (const target of [
    [7, 7],
    [5, 5],
  ])
    game.march('a1', target, 'siege', target);
  game.run(181);
  expect([game.site(7, 7), game.site(5, 5).durability]).toEqual([undefined, 20]);
  expect(game.events('plunder')).toMatchObject([{ victimId: 'b1', guildId: 'a1' }]);
});

test('a world that catches up on a day waits for its fights, so a siege that would have been won is won', () => {
  const game = new Game(quick);
  const { war } = declare(game, 'a', 'main', 'demolition');
  game.until(() => game.fights.length > 0);
  const present = game.world.now + 86_400_000;
  while (game.world.now < present) {
    advance(game.world, present);
    game.referee = () => 'a';
    game.run(0);
  }
  expect(game.site(...WALLS).allianceId).toBe('a');
  expect(game.row(war)?.failure).toBeUndefined();
});
