import { chmodSync, chownSync, existsSync, lstatSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../errors.js';
import { isRoot, requirePostgres } from '../programs.js';
import { randomSecret } from '../secrets.js';
import { handOver, spawnIn } from './account.js';
import { PASSWORD_FILE, USER } from './initialize.js';
import { checkPidFile, isRunning, labelOf } from './pid-file.js';

export const POLL_MS = 20;
const PORT = 5432;
/** What a new server says while another, or the children of a killed one, still hold the folder. */
const CONTENDED = /already exists|is empty|still in use/;

/** A start that failed only because the folder is not free yet. */
export class Contended extends Error {}

/** The data folder is not this process's to use. The message says why. */
export class FolderLost extends Error {}

/** The PostgreSQL server of one database folder, whichever process started it. It has a Unix socket and no port. */
export class Postgres {
  private readonly label: string;
  private readonly password: string;
  private socketFolder: string | undefined;
  /** The server that `ensure` last found or started. A later one at the same path may be someone else's. */
  private pid: number | undefined;

  constructor(private readonly folder: string) {
    this.label = labelOf(folder);
    this.password = readFileSync(join(folder, PASSWORD_FILE), 'utf8');
  }

  /** Starts the server unless it runs, and gives its URL. It may still be recovering. */
  async ensure(): Promise<string> {
    if (!this.isSameFolder()) throw new FolderLost('it was moved, deleted or replaced');
    const found = checkPidFile(this.folder);
    if (found?.running) this.pid = found.pid;
    if (found?.running && !found.socketFolder) throw new Contended('Another process is starting PostgreSQL.');
    if (found?.socketFolder?.startsWith(`/tmp/${this.label}`)) this.socketFolder = found.socketFolder;
    const socketFolder = found?.running ? found.socketFolder : await this.start();
    return `postgresql://${USER}:${this.password}@localhost:${PORT}/postgres?host=${socketFolder}&sslmode=disable`;
  }

  /** Asks for a fast shutdown, which ends open sessions and writes a checkpoint. */
  interrupt(): number | undefined {
    if (!this.pid || !isRunning(this.pid, this.label)) return undefined;
    process.kill(this.pid, 'SIGINT');
    return this.pid;
  }

  async stop(): Promise<void> {
    const pid = this.interrupt();
    while (pid && isRunning(pid, this.label)) await sleep(POLL_MS);
    if (this.socketFolder && !checkPidFile(this.folder)?.running) {
      rmSync(this.socketFolder, { recursive: true, force: true });
    }
  }

  /** Each database folder has a password of its own, whereas a new folder may be given the inode of a deleted one. */
  private isSameFolder(): boolean {
    const file = join(this.folder, PASSWORD_FILE);
    return existsSync(file) && readFileSync(file, 'utf8') === this.password && labelOf(this.folder) === this.label;
  }

  /** Keeps the last server's socket folder where it can, so that URLs already handed out stay good. */
  private prepareSocketFolder(): string {
    const { uid, gid } = statSync(this.folder);
    const found = this.socketFolder ? lstatSync(this.socketFolder, { throwIfNoEntry: false }) : undefined;
    const ours = found?.isDirectory() && found.uid === uid && (found.mode & 0o777) === 0o700;
    // TMPDIR is not used, since it may be too long for a socket's path or unreadable for the server's user.
    if (!this.socketFolder || (found && !ours)) this.socketFolder = `/tmp/${this.label}${randomSecret(6)}`;
    if (!ours) mkdirSync(this.socketFolder, { mode: 0o700 });
    if (isRoot) chownSync(this.socketFolder, uid, gid);
    rmSync(join(this.socketFolder, `.s.PGSQL.${PORT}.lock`), { force: true });
    return this.socketFolder;
  }

  private async start(): Promise<string> {
    const programs = requirePostgres(Number(readFileSync(join(this.folder, 'PG_VERSION'), 'utf8')));
    // A folder that was copied or unpacked may have lost its owner and its mode.
    handOver(this.folder);
    chmodSync(this.folder, 0o700);
    const inherited = this.socketFolder;
    const socketFolder = this.prepareSocketFolder();
    const log = join(dirname(this.folder), 'postgres.log');
    const logged = statSync(log, { throwIfNoEntry: false })?.size ?? 0;
    const args = ['-k', socketFolder, '-p', `${PORT}`, '--listen_addresses=', '--log_checkpoints=off'];
    const child = spawnIn(this.folder, join(programs.folder, 'postgres'), args, log);
    this.pid = child.pid;
    let failure: Error | undefined;
    child.on('error', (error) => (failure = new Error(`Cannot run ${child.spawnfile} (${codeOf(error)}).`)));
    child.on('exit', () => (failure = this.failureFrom(log, logged)));
    while (!failure) {
      const found = checkPidFile(this.folder);
      if (found?.pid === child.pid && found?.ready) {
        child.removeAllListeners('exit').unref();
        return socketFolder;
      }
      await sleep(POLL_MS);
    }
    if (socketFolder !== inherited) rmSync(socketFolder, { recursive: true, force: true });
    throw failure;
  }

  private failureFrom(log: string, offset: number): Error {
    const said = readFileSync(log).subarray(offset).toString().trim();
    return new (CONTENDED.test(said) ? Contended : Error)(`PostgreSQL did not start in ${this.folder}:\n${said}`);
  }
}
