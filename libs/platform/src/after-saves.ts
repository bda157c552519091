/** An editor may take several steps to save, and several files may be saved together. */
const QUIET_MS = 150;

/** Debounces a watcher: runs `work` with the last changed path once changes have paused, and never twice at once. */
export function afterSaves(work: (path: string) => Promise<void>) {
  let timer: NodeJS.Timeout | undefined;
  let running = Promise.resolve();
  return {
    changed(path: string): void {
      clearTimeout(timer);
      timer = setTimeout(() => void (running = running.then(() => work(path))), QUIET_MS);
    },
    /** Drops a run that has not begun, and resolves when the one under way has ended. */
    stop(): Promise<void> {
      clearTimeout(timer);
      return running;
    },
  };
}
