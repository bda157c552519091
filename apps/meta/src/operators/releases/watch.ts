import { watch } from 'chokidar';
import { describeWarnings, readPack } from '#content';
import { afterSaves, log, type Repeating } from '#platform';
import type { Releases } from '../../releases/releases.js';

/** Makes the pack in a folder live whenever it is saved. One with problems is reported, and changes nothing. */
export function watchPack(directory: string, releases: Releases): Repeating {
  async function reload(): Promise<void> {
    try {
      const folder = await readPack(directory, releases.game.packFormat);
      for (const line of describeWarnings(folder.warnings)) console.log(line);
      const before = releases.live.hash;
      await releases.start(folder);
      if (releases.live.hash !== before) console.log(`Reloaded ${directory}: ${folder.hash.slice(0, 8)} is live.`);
    } catch (error) {
      console.log(`${(error as Error).message}\nNot reloaded: ${releases.live.hash.slice(0, 8)} stays live.`);
    }
  }

  const reloads = afterSaves(reload);
  const watcher = watch(directory)
    .on('error', (error) => log.warn({ err: error }, 'the pack cannot be watched'))
    .on('all', (_event, path) => reloads.changed(path));
  return {
    async stop() {
      await watcher.close();
      await reloads.stop();
    },
  };
}
