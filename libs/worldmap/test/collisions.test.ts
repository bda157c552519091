import { expect, test } from 'vitest';
import { setFriends, settleFight, State, xOf, yOf } from '../src/index.js';
import { Game, refusal } from './game.js';

function ambush(settings) {
  const game = new Game(settings);
  const defender = game.march('a1', [5, 5]);
  const attacker = game.march('b1', [3, 5], 'move', [9, 5]);
  game.run(2.1);
  return { game, defender, attacker };
}

test('a march that has had no order yet meets nobody, since its order may be refused', () => {
  const game = new Game();
  const { tile } = game.guild('b1');
  const waiting = game.muster('b1');
  const raider = game.march('a1', [xOf(tile), yOf(tile) - 1], 'plunder', [xOf(tile), yOf(tile)]);
  game.run(2);
  expect([game.state(waiting.id), game.state(raider), game.fights]).toEqual(['idle', 'arrived', []]);
});

test('a march that enters an enemy tile attacks, and neither side takes orders during the fight', () => {
  const { game, defender, attacker } = ambush();
  expect(game.pairs).toEqual([[attacker, defender]]);
  for (const id of [attacker, defender]) expect(refusal(() => game.order(id, 'recall'))).toBe('march_busy');
});

test('the loser retreats, and the winner goes on with its wounds', () => {
  const { game, defender, attacker } = ambush();
  game.settle('a');
  expect(game.state(defender)).toBe('retreating');
  game.run(4.2);
  expect([game.state(attacker), game.place(attacker)]).toEqual(['staying', [9, 5]]);
  game.march('c1', [9, 5]);
  game.run(0.1);
  expect(
    game
      .events('fight')
      .at(-1)
      .teams[1].units.map((unit) => unit.startingHealth),
  ).toEqual([0.5, 0.5]);
});

test.each(['b', 'draw', 'void'])('after the outcome %s the attacker retreats, and the defender stays', (winner) => {
  const { game, defender, attacker } = ambush();
  game.settle(winner);
  expect([game.state(attacker), game.state(defender)]).toEqual(['retreating', 'staying']);
});

test('a fight settles once, with a report for each side', () => {
  const { game } = ambush();
  game.settle('a');
  expect(settleFight(game.world, 'battle-1', { winner: 'b', health: [] })).toBe(false);
  expect(game.events('report').map(({ report }) => report)).toMatchObject([
    { guildId: 'b1', battleId: 'battle-1', outcome: 'won', enemyGuildId: 'a1' },
    { guildId: 'a1', battleId: 'battle-1', outcome: 'lost', health: [0, 0] },
  ]);
});

test('allies and mutual friends pass each other; a friend of one side only does not', () => {
  const game = new Game();
  for (const guild of ['a1', 'b1', 'c1']) game.guild(guild);
  setFriends(game.world, 'a1', ['b', 'c']);
  setFriends(game.world, 'b1', ['a']);
  const defender = game.march('a1', [5, 5]);
  for (const guild of ['a2', 'b1']) game.march(guild, [4, 5], 'move', [9, 5]);
  game.run(3);
  const stranger = game.march('c1', [4, 5], 'move', [6, 5]);
  game.run(1.1);
  expect(game.pairs).toEqual([[stranger, defender]]);
});

test('an attacker meets garrison, occupation, siege, march, stay, transfer, recruiting and gathering in that order', () => {
  const game = new Game();
  const siteId = game.node(5, 5);
  const order = [
    'garrisoning',
    'occupying',
    'besieging',
    'marching',
    'staying',
    'transferred',
    'recruiting',
    'gathering',
  ];
  const ids = order.toReversed().map((name) => {
    const march = game.row(game.march('a1', [5, 5]));
    game.world.table.replace(march, { ...march, state: State[name], order: { ...march.order, siteId } }, 0);
    return march.id;
  });
  const met = [];
  game.referee = (fight) => (met.push(fight.defenderId), 'a');
  game.march('b1', [4, 5], 'move', [5, 5]);
  game.run(3);
  expect(met).toEqual(ids.toReversed());
});

test('a passer-by joins an ally in the attack list, and another the defence of its own ally', () => {
  const { game } = ambush();
  const helper = game.march('b2', [5, 4], 'move', [5, 9]);
  game.run(1);
  expect(game.row(helper)).toMatchObject({ state: State.waiting, contest: { side: 'attack' } });
  expect(refusal(() => game.order(helper, 'recall'))).toBe('march_busy');
  const rescuer = game.march('a2', [6, 5], 'move', [1, 5]);
  game.run(1.1);
  expect(game.pairs.at(-1)).toEqual([helper, rescuer]);
  for (const fight of game.fights) game.settle('b', fight);
  game.run(4.2);
  expect(game.place(rescuer)).toEqual([1, 5]);
});

test('a tile starts five fights a tick', () => {
  const game = new Game();
  for (let count = 0; count < 7; count++) game.march('a1', [5, 5]);
  for (let count = 0; count < 7; count++) game.march('b1', [4, 5], 'move', [5, 5]);
  game.run(1.1);
  expect(game.fights).toHaveLength(5);
  game.run(0.1);
  expect(game.fights).toHaveLength(7);
});

test('when the defence is gone, the first attacker and its allies defend against the other attackers', () => {
  const { game, attacker } = ambush();
  const ally = game.march('b2', [5, 6], 'move', [5, 5]);
  game.run(0.5);
  const rival = game.march('c1', [5, 4], 'move', [5, 5]);
  game.run(1.1);
  game.settle('a');
  game.run(0.1);
  expect(game.fights).toHaveLength(1);
  expect(game.pairs[0][0]).toBe(rival);
  expect([attacker, ally].map((id) => game.row(id).contest.side)).toEqual(['defend', 'defend']);
});

test.each([
  ['swap tiles', [5, 5], [6, 5], [6, 5], [5, 5]],
  ['cross on one tile', [3, 5], [9, 5], [5, 3], [5, 9]],
  ['cross between tiles', [3, 3], [8, 8], [3, 8], [8, 3]],
])('marches that %s within a tick still meet', (_, a, toA, b, toB) => {
  const game = new Game({ secondsPerTile: 0.01 });
  const ids = [game.march('a1', a, 'move', toA), game.march('b1', b, 'move', toB)];
  game.run(0.1);
  expect(game.pairs.map((pair) => pair.toSorted((a, b) => a - b))).toEqual([ids.toSorted((a, b) => a - b)]);
});

test('a garrison attacks an enemy within its range, and then stands guard again', () => {
  const game = new Game();
  const garrison = game.march('a1', [5, 5], 'garrison', [5, 5], { range: 1 });
  game.march('b1', [1, 7], 'move', [9, 7]);
  const near = game.march('b2', [1, 6], 'move', [9, 6]);
  game.run(9);
  expect(game.pairs).toEqual([[garrison, near]]);
  game.settle('a');
  game.run(0.2);
  expect([game.state(garrison), game.place(garrison)]).toEqual(['garrisoning', [5, 5]]);
});

test('a garrison leaves an attacker in range alone until it has joined the defence', () => {
  const game = new Game();
  const victim = game.march('c1', [6, 5]);
  const attacker = game.march('b1', [7, 5], 'move', [6, 5]);
  for (const guild of ['a1', 'c1']) setFriends(game.world, game.guild(guild).guildId, ['a', 'c']);
  game.run(1);
  const garrison = game.march('a1', [5, 5], 'garrison', [5, 5], { range: 1 });
  game.run(1);
  expect(game.pairs).toEqual([[attacker, victim]]);
  game.settle('a');
  game.run(0.2);
  expect(game.pairs).toEqual([[garrison, attacker]]);
});

test('the home army meets raiders, and lets others pass', () => {
  const game = new Game();
  game.guild('a1', [5, 5]);
  const army = game.march('a1');
  game.march('b1', [4, 5], 'move', [9, 5]);
  game.run(3);
  expect([game.state(army), game.fights]).toEqual(['idle', []]);
  const raider = game.march('b2', [4, 5], 'plunder', [5, 5]);
  game.run(1.1);
  expect(game.pairs).toEqual([[raider, army]]);
});

test('a retreat meets nobody', () => {
  const game = new Game();
  game.guild('b1', [9, 5]);
  game.march('a1', [5, 5], 'garrison', [5, 5], { range: 1 });
  const fugitive = game.march('b1', [1, 5], 'retreat');
  game.run(8);
  expect([game.state(fugitive), game.battles]).toEqual(['disbanded', 0]);
});
