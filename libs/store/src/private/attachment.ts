// PostgreSQL's own locks say who uses a data folder, because they end with their holder however it dies.
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { connect, LOCKS } from '../connect.js';
import { codeOf, reasonOf } from '../errors.js';
import { Contended, FolderLost, POLL_MS, type Postgres } from './postgres.js';

const PATIENCE_MS = 60_000;
const RESTART_PAUSE_MS = 1000;
const LOCK_NOT_AVAILABLE = '55P03';

/** Keeps a folder's PostgreSQL running for one process. The last process to leave stops it. */
export class Attachment {
  url = '';
  /** Resolves if another server takes the folder, or it is moved or deleted, while its PostgreSQL is down. */
  readonly lost: Promise<FolderLost>;
  private onLost!: (reason: FolderLost) => void;
  /** Set only while it holds this process's locks. */
  private client: pg.Client | undefined;
  private reviving: Promise<void> | undefined;
  private closing: Promise<void> | undefined;
  private readonly onExit = () => this.client && this.postgres.interrupt();

  constructor(
    private readonly postgres: Postgres,
    private readonly role: 'owner' | 'visitor',
  ) {
    this.lost = new Promise((resolve) => (this.onLost = resolve));
  }

  async open(): Promise<void> {
    await this.attach();
    if (this.role === 'owner') process.once('exit', this.onExit);
  }

  close(): Promise<void> {
    return (this.closing ??= this.leave());
  }

  private async attach(): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    while (!this.closing) {
      let started = false;
      try {
        this.url = await this.postgres.ensure();
        started = true;
        return await this.lock(await connect(this.url));
      } catch (error) {
        // A server that runs but does not answer is starting or stopping.
        const passing = started ? !(error instanceof FolderLost) : error instanceof Contended;
        if (!passing || Date.now() > deadline) throw error;
        await sleep(5 * POLL_MS);
      }
    }
  }

  private async lock(client: pg.Client): Promise<void> {
    try {
      await client.query(`SELECT pg_advisory_lock_shared(${LOCKS.folderUser})`);
      // The short wait lets PostgreSQL notice an owner that was killed a moment ago.
      if (this.role === 'owner') {
        await client.query(`SET lock_timeout = 1000; SELECT pg_advisory_lock(${LOCKS.folderOwner})`);
      }
    } catch (error) {
      await client.end();
      throw codeOf(error) === LOCK_NOT_AVAILABLE ? new FolderLost('another Guildhall server is running on it') : error;
    }
    this.client = client.once('end', () => {
      this.client = undefined;
      this.reviving = this.revive();
    });
  }

  private async revive(): Promise<void> {
    while (!this.closing) {
      try {
        return await this.attach();
      } catch (error) {
        if (error instanceof FolderLost) return this.onLost(error);
        process.emitWarning(`The private PostgreSQL is not back yet. ${reasonOf(error)}`);
        await sleep(RESTART_PAUSE_MS);
      }
    }
  }

  private async leave(): Promise<void> {
    await this.reviving;
    process.off('exit', this.onExit);
    // Holding this lock keeps a newcomer waiting until the server has gone, and it then starts its own.
    const last = await this.client
      ?.query<{ last: boolean }>(
        `SELECT pg_advisory_unlock_shared(${LOCKS.folderUser}), pg_try_advisory_lock(${LOCKS.folderUser}) AS last`,
      )
      .then(
        ({ rows }) => rows[0]?.last,
        // The connection broke, so another process may have taken the folder since.
        () => false,
      );
    if (last) await this.postgres.stop();
    await this.client?.end();
  }
}
