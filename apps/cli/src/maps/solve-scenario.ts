import { cpuTimed } from '#platform/cpu-time';
import { lengthOf, Pathfinder, readMovingAiMap, readScenario } from '#worldmap';
import { readWith } from '../files.js';

const percent = (share: number) => `${(Math.max(0, share) * 100).toFixed(2)}%`;

export function solveScenario(mapFile: string, scenarioFile: string) {
  const grid = readWith(mapFile, readMovingAiMap);
  const queries = readWith(scenarioFile, (text) => readScenario(text, grid));
  const [pathfinder, prepareMicros] = cpuTimed(() => new Pathfinder({ ...grid, gates: [] }));
  const [lengths, queryMicros] = cpuTimed(() =>
    queries.map(({ from, to }) => {
      const path = pathfinder.find(from, to);
      return path ? lengthOf(path) : null;
    }),
  );
  const excess = queries.flatMap(({ optimal }, index) =>
    lengths[index] && optimal > 0 ? lengths[index] / optimal - 1 : [],
  );
  const mean = excess.reduce((sum, share) => sum + share, 0) / (excess.length || 1);
  const worst = excess.reduce((most, share) => Math.max(most, share), 0);
  const summary = [
    `${lengths.filter((length) => length !== null).length} of ${queries.length} queries have a path.`,
    `Longer than the stated optimum by ${percent(mean)} on average, and ${percent(worst)} at worst.`,
    `${Math.round(prepareMicros / 1000)} ms to prepare, and ${(queryMicros / (queries.length || 1)).toFixed(1)} µs a query.`,
  ].join('\n');
  return { result: { lengths, prepareMicros, queryMicros }, summary };
}
