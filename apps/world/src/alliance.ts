import type { worldContract } from '#plugins/world/contract';
import type { OutputOf } from '#protocol';
import type { Database } from '#store';
import { type Change, isStronghold, type Member, type Merit, planOf, type Row, type Stronghold } from '#worldmap';
import { Batcher, log, repeat } from '#platform';
import { RowIndex } from './row-index.js';
import { Mailbox } from './mailbox.js';
import { rowViews, warView } from './views.js';

const GUILDS_PER_QUERY = 2000;
const RETRY_MS = 1000;
const ENDED_MS = 2000;

/** The guilds whose name or alliance has changed in meta's tables, and the alliances that have ended. */
export interface MembershipChanges {
  readonly members: readonly Member[];
  readonly endedAllianceIds: readonly string[];
}

const allianceOf = (row: Row) =>
  row.kind === 'war' || row.kind === 'league' || (isStronghold(row) && !row.guildId) ? row.allianceId : undefined;

/**
 * Answers reads of each alliance's holdings and wars, and copies changes of membership from meta's tables to the map.
 */
export class AllianceActor {
  private readonly mailbox = new Mailbox('alliance');
  private readonly alliances = new RowIndex(allianceOf);
  private readonly merits = new RowIndex((row) => (row.kind === 'merit' ? row.warId : undefined));
  private readonly cities = new Map<number, Stronghold>();
  private readonly homes = new Map<string, Stronghold>();
  private readonly stale = new Batcher<string>((ids) => this.compare(ids).then(() => []), { most: GUILDS_PER_QUERY });
  private readonly watching = repeat('Looking for ended alliances', ENDED_MS, () => this.dissolveEnded());
  private closed = false;

  constructor(
    private readonly database: Database,
    private readonly syncMembers: (changes: MembershipChanges) => Promise<unknown>,
  ) {}

  changed(changes: readonly Change[]): void {
    this.mailbox.tell(() => {
      for (const change of changes) {
        this.alliances.apply(change);
        this.merits.apply(change);
        const { before, after } = change;
        if (after?.kind === 'city') this.cities.set(after.id, after);
        if (before?.kind === 'home' && !after) this.homes.delete(before.guildId!);
        if (after?.kind !== 'home') continue;
        this.homes.set(after.guildId!, after);
        // Check the guild against meta's tables: notices may have been lost before a load, and a call may carry a stale
        // membership.
        const was = before as Stronghold | undefined;
        if (was?.name !== after.name || was.allianceId !== after.allianceId) this.refresh(after.guildId!);
      }
    });
  }

  /** Syncs one guild from meta's tables. Since it reads them afresh, notices may come late, twice or out of order. */
  refresh(guildId: string): void {
    if (this.closed) return;
    this.stale.add(guildId).catch(() => setTimeout(() => this.refresh(guildId), RETRY_MS).unref());
  }

  close(): void {
    this.closed = true;
    void this.watching.stop();
  }

  view(allianceId: string): Promise<OutputOf<typeof worldContract.operations.getAllianceHoldings>> {
    return this.mailbox.ask(() => {
      const rows = this.alliances.of(allianceId);
      return {
        holdings: rowViews(rows.filter(isStronghold)),
        friends: rows.flatMap((row) => (row.kind === 'league' ? row.friends : [])),
        wars: rows.flatMap((row) => (row.kind === 'war' ? warView(row, this.merits.of(row.id) as Merit[]) : [])),
      };
    });
  }

  standings(): Promise<OutputOf<typeof worldContract.operations.listCities>> {
    return this.mailbox.ask(() => {
      const cities = [...this.cities.values()];
      const ranking = cities.flatMap(({ id: cityId, firstCapture }) =>
        firstCapture ? { cityId, ...firstCapture } : [],
      );
      const views = rowViews(cities).map((view, index) => ({
        ...view,
        level: cities[index]!.level,
        plan: planOf(cities[index]),
      }));
      return { cities: views, ranking: ranking.sort((a, b) => a.at - b.at) };
    });
  }

  /** Polls for ended alliances, since this world gets no notice if the last member has no home in it. */
  private async dissolveEnded(): Promise<void> {
    const holders = this.alliances.keys();
    if (holders.length === 0) return;
    const ended = await this.database.query<{ id: string }[]>`
      SELECT id FROM alliances WHERE id = ANY (${holders}::uuid[]) AND slug IS NULL`;
    if (ended.length > 0 && !this.closed)
      await this.syncMembers({ members: [], endedAllianceIds: ended.map(({ id }) => id) });
  }

  private async compare(guildIds: string[]): Promise<void> {
    try {
      const rows = await this.database.query<{ guildId: string; name: string; allianceId: string | null }[]>`
        SELECT u.id AS "guildId", coalesce(g.name, '') AS name, m.alliance_id AS "allianceId"
        FROM unnest(${guildIds}::uuid[]) u (id) LEFT JOIN guilds g USING (id) LEFT JOIN memberships m ON m.guild_id = u.id`;
      const members = rows
        .map((row) => ({ ...row, allianceId: row.allianceId ?? undefined }))
        .filter(({ guildId, name, allianceId }) => {
          const home = this.homes.get(guildId);
          return home && (home.name !== name || home.allianceId !== allianceId);
        });
      if (members.length > 0 && !this.closed) await this.syncMembers({ members, endedAllianceIds: [] });
    } catch (error) {
      log.warn({ err: error }, 'memberships will be compared again');
      throw error;
    }
  }
}
