import { Presets, SingleBar } from 'cli-progress';

/** On standard error: a bar on a terminal, and elsewhere a line every few seconds. */
export async function withProgress<Result>(
  battles: number,
  work: (bar: SingleBar) => Promise<Result>,
): Promise<Result> {
  const format = '{bar} {percentage}%  {value} of {total} battles';
  const bar = new SingleBar(
    { format, noTTYOutput: true, notTTYSchedule: 5000, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(battles, 0);
  return work(bar).finally(() => bar.stop());
}
