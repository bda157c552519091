import { MAX } from 'uuid';
import { writer } from '#actors';
import type { Encounter } from '#content';
import type { BattleView } from '#protocol';
import { type BattleRow, type Database, Prisma } from '#store';
import type { Holdings } from '../ledger/book.js';
import type { Draw, Loot } from '../rewards/loot.js';

/** A reward whose chances have been rolled. */
export interface Prize extends Loot {
  readonly choice?: Draw;
  /** The options of the reward's choice, if the battle began under Guildhall 0.1.0. */
  readonly options?: readonly Holdings[];
}

/** The battle's cost and rewards. They are rolled at the start, under the battle's release, and no client sees them. */
export interface Terms {
  readonly prize: Prize;
  readonly firstPrize?: Prize | undefined;
  readonly paidWins?: Encounter['paidWins'];
  readonly lentSpellIds: readonly string[];
  /** For a battle that a plugin began: its kind, and what the plugin keeps with it. */
  readonly kind?: string | undefined;
  readonly data?: unknown;
  readonly isFriendly?: boolean | undefined;
  /** The overlays that changed its rules or its encounter, for a re-fight. */
  readonly overlayIds?: readonly string[] | undefined;
  /** For a fight on the map: the monster or place whose troops are side `b`. */
  readonly site?: { kind: string; name?: string; encounterId?: string; guildId?: string };
}

interface Start extends Pick<
  BattleRow,
  'id' | 'guildId' | 'encounterId' | 'defenderId' | 'seed' | 'release' | 'engineVersion' | 'createdAt'
> {
  readonly cost: Holdings;
  readonly terms: Terms;
  readonly live?: boolean;
}

export interface Outcome extends Partial<Pick<BattleRow, 'winner' | 'ticks' | 'hash' | 'ratingChange' | 'choiceId'>> {
  readonly status: string;
  readonly rewards?: Holdings | null;
}

/** A battle's row without its input. */
export type Battle = Start & Outcome & Partial<Pick<BattleRow, 'failure' | 'retryId' | 'worldId'>>;

export const insertBattle = writer<Start & { input: string }>({
  columns: {
    id: 'uuid',
    guildId: 'uuid',
    encounterId: 'text',
    defenderId: 'uuid',
    input: 'text',
    seed: 'text',
    release: 'text',
    engineVersion: 'int',
    cost: 'jsonb',
    terms: 'jsonb',
    createdAt: 'timestamptz',
    live: 'boolean',
  },
  // The rest of the row and the later replay take about 6 KiB.
  storedBytes: ({ input }) => input.length + 6144,
  sql: (source) => `
    INSERT INTO battles (id, guild_id, encounter_id, defender_id, input, seed, release, engine_version, cost, terms, created_at, live, status)
    SELECT id, "guildId", "encounterId", "defenderId", input, seed, release, "engineVersion", cost, terms, "createdAt",
      live IS TRUE, CASE WHEN live THEN 'live' ELSE 'queued' END
    FROM ${source}`,
});

/** A defender sees the fight, but not what the attacker paid and won. */
export function battleView(battle: Battle, viewerId = battle.guildId): BattleView {
  const { id, guildId, encounterId, defenderId, release, engineVersion } = battle;
  const status = battle.status as BattleView['status'];
  const { cost = {}, rewards = {}, choiceId = null } = viewerId === guildId ? battle : {};
  return {
    id,
    status,
    kind: battle.worldId ? 'map' : kindOf(battle),
    guildId,
    encounterId,
    defenderId,
    winner: (battle.winner ?? null) as BattleView['winner'],
    ticks: battle.ticks ?? null,
    hash: battle.hash ?? null,
    seed: status === 'done' || status === 'failed' ? battle.seed : null,
    cost,
    // Clients may rely on `gold` being present, even when it is zero.
    rewards: { gold: 0, ...rewards },
    choiceId,
    ratingChange: battle.ratingChange ?? null,
    release,
    engineVersion,
    createdAt: battle.createdAt.toISOString(),
  };
}

/** The columns that `battleView` reads. */
export const VIEW_COLUMNS = Prisma.sql`
  id, guild_id AS "guildId", encounter_id AS "encounterId", defender_id AS "defenderId", world_id AS "worldId",
  status, seed, release, engine_version AS "engineVersion", cost, rewards, rating_change AS "ratingChange",
  choice_id AS "choiceId", winner, ticks, hash, created_at AS "createdAt"`;

/** The part of a battle's terms that `kindOf` reads. A list selects it, since the whole terms are costly to parse. */
export const KIND_TERMS = Prisma.sql`
  jsonb_strip_nulls(jsonb_build_object('kind', terms->'kind', 'duel', terms->'duel')) AS terms`;

/** `rest` is the SQL after `WHERE`: a condition, with any `ORDER BY` and `LIMIT`. */
export const findBattles = (database: Database, rest: Prisma.Sql) => database.query<Battle[]>`
  SELECT ${VIEW_COLUMNS}, terms, live, failure, retry_id AS "retryId" FROM battles WHERE ${rest}`;

export const findBattle = async (database: Database, id: string): Promise<Battle | undefined> =>
  (await findBattles(database, Prisma.sql`id = ${id}::uuid`))[0];

/** The last part of a `WHERE` clause, which selects the newest `count` battles before an id. */
export const newestBefore = (id: string | undefined, count: number) =>
  Prisma.sql`id < ${id ?? MAX}::uuid ORDER BY id DESC LIMIT ${count}`;

export const kindOf = ({ terms, encounterId }: Pick<Battle, 'terms' | 'encounterId'>): string =>
  // An arena battle that settled under Guildhall 0.1.0 has `duel` in place of a kind.
  terms.kind ?? (encounterId !== null ? 'encounter' : 'duel' in terms ? 'arena' : 'challenge');
