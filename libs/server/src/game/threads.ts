import { randomUUID } from 'node:crypto';
import { Piscina } from 'piscina';
import { PACK_FORMAT, type PackFormat } from '#content';
import { log } from '#platform';

/** The default export of a module that `gameThreads` runs. It gets no format where the standard one will do. */
export type ThreadWork<Task, Result> = (task: Task, format?: PackFormat) => Result | Promise<Result>;

export interface ThreadData {
  readonly module: string;
  readonly configFile: string | undefined;
}

export interface Threads<Task, Result> {
  run(task: Task): Promise<Result>;
  destroy(): Promise<void>;
}

/**
 * Threads for work that needs a game's kinds of content or its mechanics. Functions cannot be sent to a thread, so each
 * loads the config file. A test's config may be an object without a file: its work then runs on this thread.
 */
export function gameThreads<Task, Result>(
  { packFormat, configFile }: { readonly packFormat: PackFormat; readonly configFile?: string | undefined },
  module: URL,
  options: NonNullable<ConstructorParameters<typeof Piscina>[0]>,
): Threads<Task, Result> {
  const isStandard = packFormat === PACK_FORMAT;
  if (!isStandard && !configFile) {
    // A copy of its own, since the module may keep what it has compiled.
    const loading = import(`${module.href}?${randomUUID()}`) as Promise<{ default: ThreadWork<Task, Result> }>;
    return { run: async (task) => (await loading).default(task, packFormat), destroy: async () => {} };
  }
  const workerData: ThreadData = {
    ...(options.workerData as object),
    module: module.href,
    configFile: isStandard ? undefined : configFile,
  };
  const filename = new URL('./thread.js', import.meta.url).href;
  return new Piscina<Task, Result>({ ...options, filename, workerData }).on('error', (error: unknown) =>
    log.error({ err: error }, 'a thread died'),
  );
}
