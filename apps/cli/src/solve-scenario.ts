import { readFileSync } from 'node:fs';
import { lengthOf, Pathfinder, readMovingAiMap, readScenario } from '#worldmap';

export function readWith<T>(file: string, read: (text: string) => T): T {
  try {
    return read(readFileSync(file, 'utf8'));
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`, { cause: error });
  }
}

function timed<T>(work: () => T): [T, number] {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return [result, user + system];
}

const percent = (share: number) => `${(Math.max(0, share) * 100).toFixed(2)}%`;

export function solveScenario(mapFile: string, scenarioFile: string) {
  const grid = readWith(mapFile, readMovingAiMap);
  const queries = readWith(scenarioFile, (text) => readScenario(text, grid));
  const [pathfinder, prepareMicros] = timed(() => new Pathfinder({ ...grid, gates: [] }));
  const [lengths, queryMicros] = timed(() =>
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
