// Which boss an alliance faces, and who may hurt it.
import { type Frozen, isInFuture, periodAt, type ReadContext, toStoredReward } from '#server';
import type { Raid } from './contract/content.js';
import { type Boss, type BossKey, type RaidsContract, raidsContract } from './contract/index.js';
import { damageBy } from './shares.js';

export type Server = ReadContext<RaidsContract>;

/** An actor's state has room for this many. */
const MOST_ATTACKERS = 800;

/** One actor holds all the bosses of one raid and alliance, so that no two are ever open together. */
export const actorIdOf = ({ allianceId, raidId }: Omit<BossKey, 'number'>) => `${allianceId}/${raidId}`;

/** The boss of that number, or the last that the alliance has hurt. */
export const readBoss = (server: Server, key: Omit<BossKey, 'number'> & { number?: number | undefined }) =>
  server.call(raidsContract.messages.look, actorIdOf(key), { number: key.number });

/** One that a wrong clock has dated ahead must not block the raid until then. */
export const isOver = ({ start, end }: { start: number; end: number }, now: number): boolean =>
  now >= end || isInFuture(start, now);

/** The boss that is open now: the last one while its period runs, or else a new one. */
export async function openBoss(server: Server, raid: Raid, allianceId: string): Promise<Frozen<Boss> | undefined> {
  const { now } = server;
  const last = await readBoss(server, { raidId: raid.id, allianceId });
  if (last && !isOver(last, now)) return last;
  const period = periodAt(raid.calendar, now);
  if (!period) return undefined;
  return {
    raidId: raid.id,
    allianceId,
    number: (last?.number ?? 0) + 1,
    name: raid.name,
    // A new calendar's period may have begun before the last boss's ended.
    start: Math.max(period.start, last && last.end <= now ? last.end : 0),
    end: period.end,
    maxHealth: raid.health,
    pool: raid.pool,
    killReward: raid.killReward ? toStoredReward(raid.killReward) : null,
    attackers: [],
    killerId: null,
    isSettled: false,
  };
}

/**
 * Limits a boss's attackers, or an alliance could cycle guilds through its seats to pay the kill reward without end.
 */
export function hasRoomFor({ content }: Pick<Server, 'content'>, boss: Frozen<Boss>, guildId: string): boolean {
  const limit = Math.min(2 * content.settings.alliances.memberCap, MOST_ATTACKERS);
  return boss.attackers.length < limit || damageBy(boss, guildId) > 0;
}
