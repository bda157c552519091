import { expect, test } from 'vitest';
import {
  build,
  disarm,
  updateMember,
  giveOrder,
  lengthOf,
  muster,
  setFriends,
  takeLoot,
  tileAt,
} from '../src/index.js';
import { Game, NORTH_PASS, refusal, SOUTH_PASS } from './game.js';

const hold = (game, pass, allianceId) => game.world.update(game.world.siteAt(pass), { allianceId });
const paid = (game) => game.events('deliver').map(({ guildId, load }) => [guildId, load.gold]);

test('moving changes no row, and a recall takes as long as the way back', () => {
  const game = new Game();
  game.guild('a1', [1, 1]);
  const id = game.march('a1', undefined, 'move', [30, 1]);
  const { length } = game.world.changes;
  game.run(10);
  expect([game.place(id), game.world.changes.length]).toEqual([[11, 1], length]);
  game.order(id, 'recall');
  game.run(9.9);
  expect(game.events('release')).toHaveLength(0);
  game.run(0.1);
  expect(game.events('release')).toHaveLength(1);
});

test('each bad order gets its own refusal', () => {
  const game = new Game();
  const id = game.march('a1', [5, 5]);
  const code = (...order) => refusal(() => game.order(id, ...order));
  expect(
    [
      [40, 10],
      [19, 20],
      [20, 14],
      [60, 0],
    ].map((to) => code('move', to)),
  ).toEqual(Array(4).fill('blocked_tile'));
  expect(code('move', [58, 38])).toBe('unreachable');
  expect(code('siege', [20, 20])).toBe('not_permitted');
  for (const type of ['gather', 'occupy', 'siege', 'transfer', 'rally', 'recruit', 'plunder']) {
    expect(code(type, [6, 6])).toBe('invalid_order');
  }
  expect(code('garrison', [6, 6], { range: 2 })).toBe('invalid_order');
  expect(refusal(() => giveOrder(game.world, 'b1', id, { type: 'recall' }))).toBe('not_your_march');
});

test('a march that gets no order gives its vessels back', () => {
  const game = new Game();
  muster(game.world, game.guild('a1').guildId, { ticket: 't', team: { units: [{}] }, demolition: [1] });
  game.run(30);
  expect(game.events('release')).toEqual([{ type: 'release', guildId: 'a1', ticket: 't' }]);
});

test('a held pass admits members and friends only', () => {
  const game = new Game();
  hold(game, NORTH_PASS, 'a');
  setFriends(game.world, game.guild('a1').guildId, ['b']);
  const length = (guild) => lengthOf(game.row(game.march(guild, [38, 5], 'move', [42, 5])).path);
  expect([length('a1'), length('b1')]).toEqual([4, 4]);
  expect(length('c1')).toBeGreaterThan(60);
  hold(game, SOUTH_PASS, 'a');
  expect(refusal(() => length('c1'))).toBe('unreachable');
});

test('a march that finds its pass closed reroutes, or returns; and none is stranded', () => {
  const game = new Game();
  const first = game.march('b1', [35, 5], 'move', [45, 5]);
  hold(game, NORTH_PASS, 'a');
  game.run(80);
  expect(game.place(first)).toEqual([45, 5]);
  const second = game.march('b1', [35, 35], 'move', [45, 35]);
  hold(game, SOUTH_PASS, 'a');
  game.order(first, 'recall');
  expect(game.state(first)).toBe('retreating');
  game.run(120);
  expect([first, second].map(game.state)).toEqual(['disbanded', 'disbanded']);
});

test('gathering has a rate and a load limit, and pays at home', () => {
  const game = new Game({ loadPerVessel: 30 });
  game.guild('a1', [1, 1]);
  const node = game.node(5, 1);
  const id = game.march('a1', undefined, 'gather', [5, 1]);
  const late = game.march('a1', [9, 9], 'gather', [5, 1]);
  game.run(64);
  expect([game.state(id), game.state(late), game.row(node).amount, paid(game)]).toEqual([
    'transporting',
    'disbanded',
    40,
    [],
  ]);
  expect(refusal(() => game.order(id, 'retreat'))).toBe('invalid_order');
  game.run(4);
  expect(paid(game)).toEqual([['a1', 60]]);
});

test('a march that is called off keeps what it has gathered, and an emptied node respawns', () => {
  const game = new Game();
  game.node(5, 5);
  const id = game.march('a1', [5, 5], 'gather', [5, 5]);
  game.run(25);
  game.order(id, 'transport');
  game.march('a2', [5, 5], 'gather', [5, 5]);
  game.run(200);
  expect([paid(game), game.site(5, 5)]).toEqual([
    [
      ['a1', 25],
      ['a2', 75],
    ],
    undefined,
  ]);
  game.run(500);
  expect(game.site(5, 5).amount).toBe(100);
});

test('the victor takes the load of a gatherer', () => {
  const game = new Game();
  game.node(5, 5);
  game.march('a1', [5, 5], 'gather', [5, 5]);
  const robber = game.march('b1', [15, 5], 'move', [5, 5]);
  game.run(10.1);
  game.settle('a');
  expect(game.row(robber).spoils).toEqual({ gold: 10 });
});

test('a guarded node is fought for, occupied, and then gathered', () => {
  const game = new Game();
  game.node(5, 5, { encounterId: 'guards' });
  expect(refusal(() => game.march('a1', [5, 5], 'gather', [5, 5]))).toBe('invalid_order');
  const id = game.march('a1', [5, 5], 'occupy', [5, 5]);
  expect(game.fights).toMatchObject([{ against: 'tile_guard' }]);
  game.settle('a');
  expect(game.state(id)).toBe('occupying');
  game.run(30);
  expect([game.state(id), game.site(5, 5).guildId]).toEqual(['gathering', 'a1']);
});

test('a monster pays its loot once, and the wounded recruit at home before they are released', () => {
  const game = new Game();
  game.guild('a1', [5, 6]);
  game.world.add({ kind: 'monster', name: 'wolf', tile: tileAt(5, 5), encounterId: 'guards', loot: { gold: 7 } });
  const ids = [1, 2].map(() => game.march('a1', [5, 5], 'occupy', [5, 5]));
  for (const fight of game.fights) game.settle('a', fight);
  game.run(150);
  expect([paid(game), ids.map(game.state)]).toEqual([[['a1', 7]], ['recruiting', 'recruiting']]);
  game.run(2);
  expect(ids.map(game.state)).toEqual(['disbanded', 'disbanded']);
  game.run(450);
  expect(game.site(5, 5).name).toBe('wolf');
});

test('a transfer rebases a march at a post, where it heals after a defeat', () => {
  const game = new Game();
  build(game.world, game.guild('a1').guildId, 'post', tileAt(5, 5));
  const id = game.march('a1', [4, 5], 'transfer', [5, 5]);
  game.run(1);
  expect(game.state(id)).toBe('transferred');
  game.march('b1', [8, 5]);
  game.order(id, 'move', [8, 5]);
  game.referee = () => 'b';
  game.run(156.2);
  expect([game.state(id), game.place(id)]).toEqual(['recruiting', [5, 5]]);
  game.run(150);
  expect(game.row(id)).toMatchObject({ health: [1, 1], state: 7 });
  updateMember(game.world, { guildId: 'a1', name: 'a1' });
  game.run(60);
  expect(game.state(id)).toBe('disbanded');
});

test('a shield stops plunder until its owner attacks', () => {
  const game = new Game({ shieldSeconds: 1000 });
  game.guild('a1', [5, 5]);
  expect(refusal(() => game.march('b1', [6, 5], 'plunder', [5, 5]))).toBe('shielded');
  game.node(9, 9, { guildId: 'b1', allianceId: 'b' });
  game.order(game.march('a1', undefined, 'occupy', [9, 9]), 'recall');
  game.run(2);
  const raider = game.march('b1', [4, 5], 'plunder', [5, 5]);
  game.run(1);
  expect(game.events('plunder')).toEqual([
    { type: 'plunder', victimId: 'a1', guildId: 'b1', marchId: raider, limit: 500 },
  ]);
  takeLoot(game.world, 'b1', raider, { gold: 40 }, 'a1');
  game.run(60);
  expect(paid(game)).toEqual([['b1', 40]]);
  expect(refusal(() => game.march('b1', [6, 5], 'plunder', [5, 5]))).toBe('shielded');
});

test.each(['plunder', 'siege'])('a shield that a raider gains after ordering %s ends when it strikes', (order) => {
  const game = new Game();
  game.guild('a1', [5, 5]);
  game.guild('b1', [10, 5]);
  const isShielded = () => game.site(10, 5).shieldUntil > game.world.now;
  game.march('b1', [1, 5], order, [5, 5]);
  const thief = game.march('c1', [9, 5], 'plunder', [10, 5]);
  game.run(1.5);
  takeLoot(game.world, 'c1', thief, { gold: 1 }, 'b1');
  expect(isShielded()).toBe(true);
  game.run(3);
  expect(isShielded()).toBe(false);
});

test('a raid that takes nothing leaves no shield', () => {
  const game = new Game();
  game.guild('a1', [5, 5]);
  const friend = game.march('b1', [4, 5], 'plunder', [5, 5]);
  game.run(1.5);
  takeLoot(game.world, 'b1', friend, {}, 'a1');
  expect(refusal(() => game.march('c1', [6, 5], 'plunder', [5, 5]))).toBe('accepted');
});

test('a march that is disarmed in a fight finishes it, and retreats home past every enemy', () => {
  const game = new Game();
  game.march('b1', [5, 5]);
  game.march('b2', [5, 5]);
  const id = game.march('a1', [4, 5], 'move', [5, 5]);
  game.until(() => game.fights.length > 0);
  disarm(game.world, game.row(id));
  game.settle('a');
  expect(game.state(id)).toBe('retreating');
  game.run(60);
  expect([game.state(id), game.battles]).toEqual(['disbanded', 1]);
});
