// Where each thread of `gameThreads` begins.
import { workerData } from 'piscina';
import type { ThreadData, ThreadWork } from './threads.js';

async function formatOf(configFile: string) {
  const [{ importConfig }, { packFormatOf }] = await Promise.all([
    import('./config-file.js'),
    import('./pack-format.js'),
  ]);
  return packFormatOf((await importConfig(configFile)).plugins ?? []);
}

const { module, configFile } = workerData as ThreadData;
const { default: work } = (await import(module)) as { default: ThreadWork<unknown, unknown> };
const format = configFile === undefined ? undefined : await formatOf(configFile);

export default (task: unknown) => work(task, format);
