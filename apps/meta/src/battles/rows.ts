import { writer } from '#actors';
import type { BattleView } from '#protocol';
import type { BattleRow, Database } from '#store';
import { withGold } from '../ledger/book.js';

type Amounts = Readonly<Record<string, number>>;

/** A battle's row, less what is large. */
export interface Battle
  extends
    Pick<BattleRow, 'id' | 'encounterId' | 'status' | 'seed' | 'release' | 'engineVersion' | 'createdAt'>,
    Partial<Pick<BattleRow, 'winner' | 'ticks' | 'hash'>> {
  readonly cost: Amounts;
  readonly prize: Amounts;
}

export const insertBattle = writer<Omit<Battle, 'winner' | 'ticks' | 'hash'> & { input: string }>({
  columns: {
    id: 'uuid',
    encounterId: 'text',
    status: 'text',
    input: 'text',
    seed: 'text',
    release: 'text',
    engineVersion: 'int',
    cost: 'jsonb',
    prize: 'jsonb',
    createdAt: 'timestamptz',
  },
  sql: (source) => `
    INSERT INTO battles (guild_id, id, encounter_id, status, input, seed, release, engine_version, cost, prize, created_at)
    SELECT * FROM ${source}`,
});

export const settleBattle = writer<
  Pick<Battle, 'id' | 'status' | 'winner' | 'ticks' | 'hash'> & { log?: string; failure?: string }
>({
  columns: { id: 'uuid', status: 'text', winner: 'text', ticks: 'int', hash: 'text', log: 'text', failure: 'text' },
  sql: (source) => `
    UPDATE battles b SET status = r.status, winner = r.winner, ticks = r.ticks, hash = r.hash,
      log = decode(r.log, 'base64'), failure = r.failure, settled_at = now()
    FROM ${source} r WHERE b.id = r.id`,
});

export function battleView(battle: Battle): BattleView {
  const { id, encounterId, winner = null, ticks = null, hash = null, cost, prize, release, engineVersion } = battle;
  const status = battle.status as BattleView['status'];
  return {
    id,
    status,
    encounterId,
    winner: winner as BattleView['winner'],
    ticks,
    hash,
    seed: status === 'queued' ? null : battle.seed,
    cost,
    rewards: withGold(winner === 'a' ? prize : {}),
    release,
    engineVersion,
    createdAt: battle.createdAt.toISOString(),
  };
}

export async function findBattles(
  database: Database,
  where: { guildId: string } & ({ id: string } | { settledAt: null }),
): Promise<Battle[]> {
  return (await database.battle.findMany({ where, omit: { input: true, log: true } })) as Battle[];
}
