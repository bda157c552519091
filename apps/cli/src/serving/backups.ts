import { statSync } from 'node:fs';
import { readEnvironment } from '#platform/settings';
import { backUp, hasSecrets, migrate, openDataFolder, readBackup, readSecrets, replaceSecrets } from '#store';
import { withDatabaseUrl } from './storage.js';

/** The data folder's secrets go with it, so that players stay signed in. Those of the environment do not. */
export async function saveBackup(dir: string, file: string): Promise<number> {
  const secrets = hasSecrets(dir) && !process.env.GUILDHALL_SECRET ? readSecrets(dir) : undefined;
  await withDatabaseUrl(dir, (url) =>
    backUp(url, file, secrets && { secret: secrets.secret, adminPassword: secrets.adminPassword }),
  );
  return statSync(file).size;
}

export async function restoreBackup(dir: string, file: string): Promise<string> {
  const { DATABASE_URL, GUILDHALL_SECRET } = readEnvironment(process.env);
  const backup = await readBackup(file);
  const folder = DATABASE_URL ? undefined : await openDataFolder(dir);
  try {
    const url = DATABASE_URL ?? folder?.databaseUrl ?? '';
    await backup.restoreInto(url);
    if (backup.secrets && (folder || (!GUILDHALL_SECRET && !hasSecrets(dir)))) replaceSecrets(dir, backup.secrets);
    await migrate(url);
    return backup.madeAt;
  } finally {
    await folder?.close();
  }
}
