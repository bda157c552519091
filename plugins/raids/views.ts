import { type Frozen, nextPeriod, Problem, timeOrNull, viewOfReward } from '#server';
import { allianceOf } from './attacks.js';
import { readBoss, openBoss, type Server } from './bosses.js';
import type { Raid } from './contract/content.js';
import type { Boss } from './contract/index.js';
import { stakeIn } from './prizes.js';
import { damageBy, healthOf, sharesOf } from './shares.js';
import { attacksOn, attemptsOn, type Reader } from './state.js';

const viewOfBoss = (boss: Frozen<Boss>) => ({
  ...boss,
  startsAt: new Date(boss.start).toISOString(),
  endsAt: new Date(boss.end).toISOString(),
  health: healthOf(boss),
  killReward: boss.killReward && viewOfReward(boss.killReward),
});

async function attackersOf(server: Server, boss: Frozen<Boss>) {
  const names = await server.guildNames(boss.attackers.map(([id]) => id));
  const shares = sharesOf(boss);
  return boss.attackers
    .map(([guildId, damage], place) => ({ guildId, name: names.get(guildId) ?? '', damage, share: shares[place]! }))
    .sort((a, b) => b.damage - a.damage);
}

async function bossFor(guild: Reader, raid: Raid, ownAllianceId: string | undefined) {
  const allianceId = attacksOn(guild, raid.id)?.allianceId ?? ownAllianceId;
  return allianceId === undefined ? undefined : openBoss(guild, raid, allianceId);
}

function viewOfRaid(guild: Reader, raid: Raid, boss: Frozen<Boss> | undefined) {
  const stake = boss && stakeIn(guild, boss);
  const { used, attemptsEnd } = attemptsOn(guild, raid, boss?.end ?? guild.now);
  return {
    ...raid,
    isLocked: !guild.meets(raid.requires),
    nextStartsAt: timeOrNull(nextPeriod(raid.calendar, guild.now)?.start),
    attemptsLeft: raid.attempts === undefined ? null : Math.max(0, raid.attempts - used),
    attemptsResetAt: boss && raid.attempts !== undefined ? timeOrNull(attemptsEnd) : null,
    boss: boss ? viewOfBoss(boss) : null,
    damage: boss ? damageBy(boss, guild.id) : 0,
    canClaim: !!stake && !stake.claimed && !!boss?.killerId,
    claimed: !!stake?.claimed,
  };
}

export async function list(guild: Reader) {
  const allianceId = await allianceOf(guild);
  const view = async (raid: Raid) => viewOfRaid(guild, raid, await bossFor(guild, raid, allianceId));
  return { raids: await Promise.all(guild.content.list('raids').map(view)) };
}

export async function get(guild: Reader, { raidId }: { raidId: string }) {
  const raid = guild.content.get('raids', raidId);
  const boss = await bossFor(guild, raid, await allianceOf(guild));
  return { ...viewOfRaid(guild, raid, boss), attackers: boss ? await attackersOf(guild, boss) : [] };
}

export async function inspect(server: Server, key: Parameters<typeof readBoss>[1]) {
  const boss = await readBoss(server, key);
  if (!boss) throw new Problem('not_found', `The alliance has hurt no such boss of the raid "${key.raidId}".`);
  return { ...viewOfBoss(boss), attackers: await attackersOf(server, boss) };
}
