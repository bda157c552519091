// `start --watch` with a config: a process cannot unload code, so this one runs the server as a child.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { watch } from 'chokidar';
import { afterSaves } from '#platform';

const CHILD = 'GUILDHALL_RESTARTED_BY_PARENT';
const CODE = /(?<!\.test|\.spec)\.[cm]?[jt]s$/;
/** Where `guildhall new --client` puts the browser's code and its builds, which the server never loads. */
const CLIENT_FOLDER = 'client';
const CONTENT = /\.(?:ya?ml|json|csv)$/i;

export const isRestartedByParent = () => process.env[CHILD] !== undefined && process.connected;

/** Runs this very command anew whenever the server's code in the config's folder is saved, until `stopped`. */
export async function restartOnSave(configFile: string, data: string, stopped: Promise<unknown>): Promise<void> {
  const folder = dirname(configFile);
  const unwatched = [resolve(data), join(folder, CLIENT_FOLDER)];
  const ignored = (path: string) =>
    path !== folder && (unwatched.includes(path) || /^(\.|node_modules$)/.test(basename(path)));
  let child: ChildProcess | undefined;

  function start(): void {
    const started = fork(process.argv[1]!, process.argv.slice(2), { env: { ...process.env, [CHILD]: '1' } });
    child = started.once('exit', (code) => {
      if (child !== started) return;
      child = undefined;
      if (code !== 0) console.log('The server has stopped. It starts again when you save a plugin or the config.');
    });
  }

  async function stop(): Promise<void> {
    const running = child;
    child = undefined;
    if (running?.kill('SIGTERM')) await once(running, 'exit');
  }

  async function restart(path: string): Promise<void> {
    console.log(`Restarting, since ${relative(folder, path)} has changed.`);
    await stop();
    start();
  }
  const restarts = afterSaves(restart);
  const watcher = watch(folder, { ignored, ignoreInitial: true })
    .on('error', (error) => console.error(`The plugins cannot be watched: ${String(error)}`))
    .on('all', (event, path) => {
      // A server that a faulty pack kept from starting is not there to watch the pack itself.
      // Any other file could be this very command's log, whose every line would start it again.
      const mayMendPack = !child && (CONTENT.test(path) || event.endsWith('Dir'));
      if (CODE.test(path) || mayMendPack) restarts.changed(path);
    });
  start();
  await stopped;
  await watcher.close();
  await restarts.stop();
  await stop();
}
