import { isIPv6 } from 'node:net';
import { join, resolve } from 'node:path';
import { log, readEnvironment, type Role, ROLES, serve, type Settings } from '#platform';
import { SOCKET_PATH } from '#protocol';
import { migrate, migratePlugins } from '#store';
import { findConfig, loadProject } from '../config/load.js';
import { loadParts } from './parts.js';
import { isRestartedByParent, restartOnSave } from './restart.js';
import { openStorage } from './storage.js';

const DRAIN_MS = 20_000;

export interface StartOptions {
  data: string;
  port: number;
  host: string;
  config?: string;
  content?: string;
  watch?: boolean;
  role?: string[];
  demo?: boolean;
}

/** Repeats are ignored: under `npm start`, one Ctrl-C arrives both from the terminal and from npm. */
const stopSignal = () =>
  new Promise<string>((stop) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
    if (isRestartedByParent()) process.on('disconnect', () => stop('the end of its parent'));
  });

function greeting(
  { roles, host, alone, redisUrl, env }: Settings,
  port: number,
  data: string,
  notes: string[],
): string {
  const address = `${isIPv6(host) ? `[${host}]` : host}:${port}`;
  const lines = [...notes, `Guildhall is serving at http://${address}${redisUrl ? ` as ${roles.join(', ')}` : ''}`];
  if (roles.includes('gateway')) {
    if (env.GUILDHALL_PLAY) lines.unshift(`Play the game at http://${address}/play`, '');
    lines.push(
      `  Dashboard     http://${address}/admin`,
      `  Try the API   http://${address}/docs`,
      `  WebSocket     ws://${address}${SOCKET_PATH}`,
    );
  }
  if (alone) lines.push(`  Data          ${resolve(data)}`);
  return [...lines, 'Stop with Ctrl-C.'].join('\n');
}

const LISTEN_CAUSES: Record<string, string> = {
  EADDRINUSE: 'it is in use',
  EACCES: 'this user may not',
  EADDRNOTAVAIL: 'that is no address of this machine',
};

function explain(error: unknown, { host, port }: StartOptions): unknown {
  const { code = '', syscall } = error as NodeJS.ErrnoException;
  if (syscall !== 'listen') return error;
  const cause = LISTEN_CAUSES[code] ?? code;
  return new Error(`Cannot listen on port ${port} of ${host}: ${cause}. Choose another with --port or --host.`);
}

export async function runServer(options: StartOptions, roles: readonly Role[]): Promise<void> {
  const env = readEnvironment(process.env);
  if (!env.REDIS_URL && roles.length < ROLES.length) {
    throw new Error('--role is for a cluster, which needs DATABASE_URL and REDIS_URL.');
  }
  const stopped = stopSignal();
  const configFile = findConfig(options.config);
  if (options.watch && configFile && !isRestartedByParent()) return restartOnSave(configFile, options.data, stopped);
  const { game, content } = await loadProject(options.config);
  const parts = await loadParts(game, roles, { content, ...options });
  const storage = await openStorage(options.data, env);
  const { databaseUrl, secret, adminPassword, newPassword } = storage;
  const notes = newPassword
    ? [
        `Sign in to the dashboard as admin. Its password, shown this once: ${newPassword}`,
        `It is kept in ${join(options.data, 'secrets.json')}.`,
      ]
    : [];
  try {
    await migrate(databaseUrl);
    await migratePlugins(databaseUrl, game.plugins);
    const alone = !env.DATABASE_URL;
    const settings = {
      roles,
      host: options.host,
      variables: process.env,
      databaseUrl,
      redisUrl: env.REDIS_URL,
      secret,
      adminPassword,
      alone,
      env,
    };
    const server = await serve(settings, options.port, parts).catch((error: unknown) =>
      Promise.reject(explain(error, options)),
    );
    console.log(greeting(settings, server.port, options.data, notes.splice(0)));
    log.info({ roles, port: server.port }, 'serving');
    if (options.demo) (await import('./demo.js')).startDemo(game, settings, server.port, stopped);
    const reason = await Promise.race([stopped, storage.lost ?? stopped]);
    log.info(reason instanceof Error ? { err: reason } : { signal: reason }, 'stopping');
    const late = new Promise((giveUp) => setTimeout(giveUp, DRAIN_MS, true).unref());
    if (await Promise.race([server.close(), late])) log.warn('stopping with work still under way');
    if (reason instanceof Error) throw reason;
  } finally {
    // A first start that failed has made the password all the same.
    for (const note of notes) console.log(note);
    await storage.close?.();
  }
  process.exit();
}
