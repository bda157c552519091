import { accessSync, constants, existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { codeOf } from './errors.js';
import { Attachment } from './private/attachment.js';
import { initialize, isInitialized } from './private/initialize.js';
import { FolderLost, Postgres } from './private/postgres.js';
import { readSecrets, type Secrets } from './secrets.js';

export interface OpenFolder {
  databaseUrl: string;
  /** Stops the private PostgreSQL, unless another process still uses it. */
  close: () => Promise<void>;
}

interface AttachedFolder extends OpenFolder {
  /** Resolves, with what to tell the user, if the folder is lost to this process. A server must then stop. */
  lost: Promise<Error>;
}

export interface DataFolder extends AttachedFolder {
  secrets: Secrets;
  /** The secrets are new, so the operator has not seen the password yet. */
  created: boolean;
}

function explain(dir: string, cause: unknown): unknown {
  const reasons: Record<string, string> = {
    EACCES: 'this user may not write there',
    EPERM: 'it belongs to another user',
    EROFS: 'its file system is read-only',
    ENOTDIR: 'a file stands in its way',
    EEXIST: 'a file stands in its way',
  };
  const reason = cause instanceof FolderLost ? cause.message : reasons[codeOf(cause) ?? ''];
  if (!reason) return cause;
  return new Error(`Cannot use the data folder ${resolve(dir)}: ${reason}. Choose another with --data.`, { cause });
}

async function attach(dir: string, role: 'owner' | 'visitor'): Promise<AttachedFolder> {
  const folder = resolve(dir, 'postgres');
  try {
    if (existsSync(dir)) accessSync(dir, constants.W_OK);
    if (!isInitialized(folder)) {
      if (role === 'visitor') throw new Error(`There is no database in ${resolve(dir)}. Name its folder with --data.`);
      await initialize(folder);
    }
    const attachment = new Attachment(new Postgres(folder), role);
    await attachment.open();
    const lost = attachment.lost.then(({ message }) => new Error(`Lost the data folder ${resolve(dir)}: ${message}.`));
    return { databaseUrl: attachment.url, lost, close: () => attachment.close() };
  } catch (error) {
    throw explain(dir, error);
  }
}

/** Locks a data folder for one server, creating it if needed, and keeps its private PostgreSQL running. */
export async function openDataFolder(dir: string): Promise<DataFolder> {
  const attached = await attach(dir, 'owner');
  try {
    const { created, ...secrets } = readSecrets(dir);
    return { ...attached, secrets, created };
  } catch (error) {
    await attached.close();
    throw error;
  }
}

/** Reaches the database of a data folder, whether or not a server is running on it. */
export const openExistingDataFolder = (dir: string): Promise<OpenFolder> => attach(dir, 'visitor');
