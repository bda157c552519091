// The push bus knows who has a socket open, on any gateway. This finds the changes, for the guilds of one process.
import { type Call, CATCH_UP } from '#actors';
import { type PushBus, repeat, SOCKETS_CLOSED } from '#platform';
import type { PresenceChange } from '#server';
import type { Database } from '#store';
import type { Handler } from '../guild/handlers.js';
import type { GuildState } from '../guild/state.js';
import { LastSeen } from './last-seen.js';

/** A client that reconnects within this time is not reported as offline. */
const CHECK_MS = 250;
/** A gateway that dies reports nothing, so all who are online are checked at this interval. */
const SWEEP_MS = 15_000;
const SAVE_MS = 1000;
const GUILDS_PER_CHECK = 1000;

export class Presence {
  private readonly lastSeen: LastSeen;
  /** The guilds that plugins have been told are online. */
  private readonly online = new Set<string>();
  /**
   * The guilds that the last sweep found offline. It takes two sweeps in a row, since Redis may just have restarted.
   */
  private missed = new Set<string>();
  /** The guilds whose sockets have changed, each with whether its first change was a close. */
  private changed = new Map<string, boolean>();

  readonly handler: Handler = {
    op: SOCKETS_CLOSED,
    query: ({ id, state }) => {
      this.lastSeen.note(id, state.document.foundedAt);
      if (!this.changed.has(id)) this.changed.set(id, true);
      return {};
    },
  };

  constructor(
    database: Database,
    private readonly bus: PushBus,
    private readonly announce: (changes: readonly PresenceChange[]) => Promise<void>,
  ) {
    this.lastSeen = new LastSeen(database);
  }

  startChores() {
    return [
      repeat('Checking changes of presence', CHECK_MS, () => this.checkChanged()),
      repeat('Checking who is still online', SWEEP_MS, () => this.sweep()),
      repeat('Storing when guilds were last seen', SAVE_MS, () => this.lastSeen.save()),
    ];
  }

  /** Called for each call to a guild. A new socket's first call is `CATCH_UP`, which is how it is noticed. */
  noteCall({ document }: GuildState, { id, sessionId, op }: Call): void {
    if (sessionId === undefined) return;
    this.lastSeen.note(id, document.foundedAt);
    if (op === CATCH_UP && !this.changed.has(id)) this.changed.set(id, false);
  }

  /** Stores the last-seen times. Call it at shutdown, after the chores have stopped. */
  save(): Promise<void> {
    return this.lastSeen.save();
  }

  private async checkChanged(): Promise<void> {
    const { changed } = this;
    if (changed.size === 0) return;
    this.changed = new Map();
    // A close without an earlier open means that the guild came online while another process owned it.
    await this.check([...changed.keys()], (id, isHeard) =>
      isHeard ? !this.online.has(id) && !changed.get(id) : this.online.has(id) || !!changed.get(id),
    );
  }

  private async sweep(): Promise<void> {
    const { missed } = this;
    this.missed = new Set();
    await this.check([...this.online], (id, isHeard) => {
      if (isHeard) this.lastSeen.note(id);
      else this.missed.add(id);
      return !isHeard && missed.has(id) && this.online.has(id);
    });
  }

  private async check(ids: string[], isNews: (id: string, isHeard: boolean) => boolean): Promise<void> {
    for (let start = 0; start < ids.length; start += GUILDS_PER_CHECK) {
      const part = ids.slice(start, start + GUILDS_PER_CHECK);
      const heard = await this.bus.heard(part);
      const changes = part
        .filter((id) => isNews(id, heard.has(id)))
        .map((id) => ({ guildId: id, online: heard.has(id) }));
      for (const id of heard) this.online.add(id);
      for (const { guildId, online } of changes) if (!online) this.online.delete(guildId);
      if (changes.length > 0) await this.announce(changes);
    }
  }
}
