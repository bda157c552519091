import {
  ContentError,
  type ContentProblem,
  describeWarnings,
  entriesIn,
  PACK_FORMAT,
  type PackFormat,
  readPack,
  readScenarios,
  STARTER_PACK,
} from '#content';

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export async function readWithScenarios(directory: string, format: PackFormat) {
  let warnings: ContentProblem[] | undefined;
  try {
    const found = await readPack(directory, format);
    warnings = found.warnings;
    return { ...found, scenarios: await readScenarios(directory, found.pack) };
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return new ContentError(error.problems, warnings ?? error.warnings);
  }
}

export function refused({ problems, warnings, message }: ContentError) {
  const total = `${counted(problems.length, 'problem')}${warnings.length > 0 ? `, ${counted(warnings.length, 'warning')}` : ''}.`;
  const summary = [...describeWarnings(warnings), message, total].join('\n');
  return { hash: null, problems, warnings, isSound: false, summary };
}

export async function checkPack(directory?: string, format = PACK_FORMAT) {
  const found = await readWithScenarios(directory ?? STARTER_PACK, format);
  if (found instanceof ContentError) return refused(found);
  const { pack, hash, warnings, scenarios } = found;
  const counts = [
    ...Object.entries(format.kinds).map(([kind, { folder }]) => [folder, entriesIn(pack, kind).length]),
    ['scenarios', scenarios.length],
  ];
  const summary = [
    ...describeWarnings(warnings),
    `No problems in ${directory ?? 'the starter pack'}${warnings.length > 0 ? `, but ${counted(warnings.length, 'warning')}` : ''}.`,
    `Entries: ${counts.flatMap(([folder, count]) => (count ? `${folder} ${count}` : [])).join(', ')}.`,
    `Hash: ${hash}`,
  ].join('\n');
  return { hash, problems: [], warnings, isSound: true, summary };
}
