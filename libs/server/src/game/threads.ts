import { randomUUID } from 'node:crypto';
import { Piscina } from 'piscina';
import type { PackFormat } from '#content';
import { log } from '#platform/log';

/** The default export of a module that `gameThreads` runs. It gets no format where it needs none. */
export type ThreadWork<Task, Result> = (task: Task, format?: PackFormat) => Result | Promise<Result>;

/** Where a thread gets a game's pack format, since functions cannot be sent to it. */
export interface FormatSource {
  /** The URL of a module whose default export is a `FormatLoader`. */
  readonly loader: string;
  readonly configFile: string | undefined;
}

export type FormatLoader = (configFile: string | undefined) => Promise<PackFormat>;

export interface ThreadData {
  readonly module: string;
  readonly source: FormatSource | undefined;
}

export interface Threads<Task, Result> {
  run(task: Task): Promise<Result>;
  destroy(): Promise<void>;
}

/**
 * Threads for work that needs a game's mechanics or, if it `readsFiles` of a pack, its whole format. A test's config
 * may be an object that no thread can load: such work then runs on this thread.
 */
export function gameThreads<Task, Result>(
  { packFormat, formatSource }: { readonly packFormat: PackFormat; readonly formatSource?: FormatSource | undefined },
  module: URL,
  { readsFiles, ...options }: NonNullable<ConstructorParameters<typeof Piscina>[0]> & { readsFiles?: boolean },
): Threads<Task, Result> {
  const needsFormat = readsFiles ?? packFormat.mechanics.length > 0;
  if (needsFormat && !formatSource) {
    // A copy of its own, since the module may keep what it has compiled.
    const loading = import(`${module.href}?${randomUUID()}`) as Promise<{ default: ThreadWork<Task, Result> }>;
    return { run: async (task) => (await loading).default(task, packFormat), destroy: async () => {} };
  }
  const workerData: ThreadData = {
    ...(options.workerData as object),
    module: module.href,
    source: needsFormat ? formatSource : undefined,
  };
  const filename = new URL('./thread.js', import.meta.url).href;
  return new Piscina<Task, Result>({ ...options, filename, workerData }).on('error', (error: unknown) =>
    log.error({ err: error }, 'a thread died'),
  );
}
