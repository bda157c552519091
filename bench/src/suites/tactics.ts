// Turns of the AI, and a player's commands early and late in a long battle.
import { readPack, STARTER_PACK } from '#content';
import { cpuTimed } from '#platform/cpu-time';
import { compileRules, freezeInput, openLive, type LiveBattle } from '#sim';
import { median } from '../percentile.js';
import { quick } from '../quick.js';

const { pack } = await readPack(`${STARTER_PACK}/../tactics`);
const soldiers = pack.relics.filter(({ object }) => !object);
const rows = Array.from(
  { length: 40 },
  (_, y) => `aaa${(y % 4 === 0 ? '..##...o..%%.' : '.'.repeat(13)).repeat(3)}bbb`,
);
const grids = [...pack.grids, { ...pack.grids[0]!, id: 'large', rows }];
const rules = compileRules({
  ...pack,
  grids,
  settings: { ...pack.settings, drawSeconds: 3600, overtimeSeconds: 3600 },
});

function open(size: number, gridId: string, seed: number): LiveBattle {
  const team = (first: number) => ({
    guildmasterId: pack.guildmasters[0]!.id,
    units: Array.from({ length: size }, (_, slot) => ({ relicId: soldiers[(first + slot) % soldiers.length]!.id })),
  });
  return openLive(rules, freezeInput(rules, { teams: [team(seed), team(3 * seed + 1)], gridId }), String(seed));
}

/** The CPU time for each of the things that some work counts: the median of five runs, after a warm-up. */
function microsEach(prepare: () => () => number): number {
  const runs = Array.from({ length: quick ? 1 : 6 }, () => {
    const [count, micros] = cpuTimed(prepare());
    return micros / count;
  });
  return median(runs.slice(quick ? 0 : 1));
}

for (const [size, gridId, count] of [
  [4, 'crossing', 300],
  [40, 'large', 6],
] as const) {
  const micros = microsEach(() => {
    const battles = Array.from({ length: quick ? 1 : count }, (_, seed) => open(size, gridId, seed));
    return () => {
      for (const live of battles) while (!live.winner && live.turn < 20) live.playAiTurn();
      return battles.reduce((turns, { turn }) => turns + turn, 0);
    };
  });
  console.log(
    `${size} v ${size}: ${micros.toFixed(0)} µs for a turn of the AI, ${(micros / size).toFixed(1)} µs a unit`,
  );
}

/** What a server does for a command: it lists the actions, applies one, and reads the events of both sides. */
function commands(live: LiveBattle, count: number): number {
  const cursors = { a: live.view('a').cursor, b: live.view('b').cursor };
  for (let done = 0; done < count; done++) {
    const side = live.activeSide!;
    const move = live.legalActions(side).find(({ type }) => type === 'move');
    // They pace behind their own lines, so that the battle goes on.
    const cell = move?.cells.findLast(({ x }) => x < 2 || x > 15);
    live.apply(side, move && cell ? { type: 'move', unit: move.unit!, x: cell.x, y: cell.y } : { type: 'end_turn' });
    for (const each of ['a', 'b'] as const) cursors[each] = live.eventsSince(each, cursors[each]).cursor;
  }
  return count;
}

const live = open(4, 'crossing', 0);
const batch = quick ? 10 : 300;
commands(open(4, 'crossing', 0), 10 * batch);
for (const before of [0, 50 * batch]) {
  commands(live, before);
  const { turn } = live;
  const micros = microsEach(() => () => commands(live, batch));
  console.log(`after ${turn} commands: ${micros.toFixed(0)} µs to list the actions, apply one and read its events`);
}
