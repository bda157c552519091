// Finds the system programs that Guildhall starts. The set-up script installs them where this looks.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

export const isRoot = process.getuid?.() === 0;
const OLDEST_POSTGRES = 14;

/** Where a program from conda-forge goes. Root's lie outside its home, since PostgreSQL runs as another user. */
export const condaPrefix = (name: string) => join(isRoot ? '/opt' : join(homedir(), '.local/share'), 'guildhall', name);

const searchPath = (name: string) => [...(process.env.PATH ?? '').split(delimiter), join(condaPrefix(name), 'bin')];

/** The full path of a program on `PATH`, or of one that the set-up script installed. */
export function findProgram(name: string): string | undefined {
  return searchPath(name)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** Finds PgBouncer, for tests and the chaos run. Debian installs it in a folder that is only on root's `PATH`. */
export const findPgBouncer = (): string | undefined =>
  findProgram('pgbouncer') ?? ['/usr/sbin/pgbouncer'].find((path) => existsSync(path));

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];
const MAC_BROWSERS = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

/** Finds a browser for the dashboard's tests. */
export const findBrowser = (): string | undefined =>
  BROWSERS.map(findProgram).find(Boolean) ?? MAC_BROWSERS.find((path) => existsSync(path));

/** Debian, Red Hat and Homebrew keep each major version in a folder of its own, off `PATH`. */
const VERSIONED_FOLDERS = [
  ['/usr/lib/postgresql', ''],
  ['/usr', 'pgsql-'],
  ['/opt/homebrew/opt', 'postgresql'],
  ['/usr/local/opt', 'postgresql'],
] as const;

export interface PostgresPrograms {
  folder: string;
  major: number;
}

/** The usable installations of the PostgreSQL server, newest first. */
export function findPostgres(): PostgresPrograms[] {
  const versioned = VERSIONED_FOLDERS.filter(([parent]) => existsSync(parent)).flatMap(([parent, prefix]) =>
    readdirSync(parent)
      .filter((name) => name.startsWith(prefix))
      .map((name) => join(parent, name, 'bin')),
  );
  return [...new Set([...searchPath('postgresql'), ...versioned])]
    .filter((folder) => existsSync(join(folder, 'postgres')) && existsSync(join(folder, 'initdb')))
    .map((folder) => {
      const version = execFileSync(join(folder, 'postgres'), ['--version'], { cwd: '/', encoding: 'utf8' });
      return { folder, major: Number(/\d+/.exec(version)?.[0]) };
    })
    .filter(({ major }) => major >= OLDEST_POSTGRES)
    .sort((a, b) => b.major - a.major);
}

/** The programs for a database of one major version, or the newest for a new database. */
export function requirePostgres(major?: number): PostgresPrograms {
  const found = findPostgres().find((programs) => major === undefined || programs.major === major);
  if (found) return found;
  const [need, debian, brew] = major
    ? [`The data folder needs PostgreSQL ${major}`, `postgresql-${major}`, `postgresql@${major}`]
    : [`Guildhall needs PostgreSQL ${OLDEST_POSTGRES} or newer`, 'postgresql', 'postgresql'];
  throw new Error(
    `${need}, which is not installed. Run "sudo apt-get install ${debian}" or "brew install ${brew}", ` +
      'or set DATABASE_URL to a database of your own.',
  );
}
