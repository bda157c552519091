import { type Environment, readEnvironment } from '#platform/settings';
import { Database, migrationState, openDataFolder, openExistingDataFolder, readSecrets } from '#store';

interface Storage {
  readonly databaseUrl: string;
  readonly secret: string;
  readonly adminPassword: string;
  /** Set on the first start only. */
  readonly newPassword?: string | undefined;
  /** Resolves if the data folder is lost to this process. */
  readonly lost?: Promise<Error>;
  close?(): Promise<void>;
}

function clusterStorage({ DATABASE_URL, GUILDHALL_SECRET, GUILDHALL_ADMIN_PASSWORD }: Environment): Storage {
  if (DATABASE_URL && GUILDHALL_SECRET && GUILDHALL_ADMIN_PASSWORD) {
    return { databaseUrl: DATABASE_URL, secret: GUILDHALL_SECRET, adminPassword: GUILDHALL_ADMIN_PASSWORD };
  }
  const missing = Object.entries({ DATABASE_URL, GUILDHALL_SECRET, GUILDHALL_ADMIN_PASSWORD }).filter(
    ([, value]) => !value,
  );
  throw new Error(`A cluster process (REDIS_URL is set) also needs ${missing.map(([name]) => name).join(', ')}.`);
}

/** Finds the database and the secret. What the environment does not give comes from the data folder. */
export async function openStorage(dir: string, env: Environment): Promise<Storage> {
  const { REDIS_URL, DATABASE_URL: databaseUrl, GUILDHALL_SECRET: secret, GUILDHALL_ADMIN_PASSWORD: password } = env;
  if (REDIS_URL || (databaseUrl && secret && password)) return clusterStorage(env);
  const place = databaseUrl ? { databaseUrl, ...ownSecrets(dir) } : await openDataFolder(dir);
  const newPassword = place.created && !password ? place.secrets.adminPassword : undefined;
  return {
    ...place,
    secret: secret ?? place.secrets.secret,
    adminPassword: password ?? place.secrets.adminPassword,
    newPassword,
  };
}

function ownSecrets(dir: string) {
  const { created, ...secrets } = readSecrets(dir);
  return { created, secrets };
}

/** For a command that works on a deployment's data, whether or not a server is running. */
export async function withDatabaseUrl<Result>(
  dir: string,
  work: (databaseUrl: string) => Promise<Result>,
): Promise<Result> {
  const { DATABASE_URL } = readEnvironment(process.env);
  if (DATABASE_URL) return work(DATABASE_URL);
  const folder = await openExistingDataFolder(dir);
  return work(folder.databaseUrl).finally(folder.close);
}

/**
 * The same, through this version's tables. Only `guildhall start` upgrades them, since an older server may be running
 * on them.
 */
export const withDatabase = <Result>(dir: string, work: (database: Database) => Promise<Result>): Promise<Result> =>
  withDatabaseUrl(dir, async (url) => {
    const state = await migrationState(url);
    if (state === 'outdated') {
      throw new Error(
        "The database is an older version's, and this command does not upgrade it. " +
          'Use that version\'s command, or upgrade first with "guildhall start".',
      );
    }
    if (state === 'empty')
      throw new Error('The database holds no game yet. Check DATABASE_URL, or run "guildhall start".');
    const database = new Database(url);
    return work(database).finally(() => database.$disconnect());
  });
