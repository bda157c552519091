import { type BattleEnd, type Frozen, own, Problem, timeOrNull } from '#server';
import { alliancesContract } from '../alliances/contract/index.js';
import { actorIdOf, hasRoomFor, isOver, openBoss } from './bosses.js';
import { type Attempt, type Boss, raidsContract } from './contract/index.js';
import { attacksOn, attemptsOn, type Guild, type Reader } from './state.js';

type OfRaid = { readonly raidId: string };
type BattleData = Omit<Attempt, 'battleId'>;

export async function allianceOf(guild: Reader): Promise<string | undefined> {
  return (await guild.ask(alliancesContract.queries.membership, { guildId: guild.id }))?.allianceId;
}

export async function findTarget(guild: Reader, { raidId }: OfRaid): Promise<Frozen<Boss>> {
  const raid = guild.content.get('raids', raidId);
  guild.require(raid.requires, `The raid "${raidId}"`);
  const allianceId = await allianceOf(guild);
  if (!allianceId) throw raidsContract.problem('no_alliance', 'Only the members of an alliance can raid.');
  const boss = await openBoss(guild, raid, allianceId);
  if (!boss) throw closed(raidId);
  return boss;
}

const closed = (raidId: string) => raidsContract.problem('raid_closed', `The raid "${raidId}" is not open now.`);

export function attack(guild: Guild, { raidId }: OfRaid, target: Frozen<Boss>) {
  const raid = guild.content.get('raids', raidId);
  const { attackers: _, killerId, isSettled, ...boss } = target;
  const { allianceId, start, end } = boss;
  const before = attacksOn(guild, raidId);
  if (before && before.allianceId !== allianceId)
    throw raidsContract.problem('raided_elsewhere', `It can raid for this alliance from ${timeOrNull(before.end)}.`);
  if (killerId !== null) throw raidsContract.problem('boss_defeated', `Its period ends at ${timeOrNull(end)}.`);
  if (isSettled || isOver(boss, guild.now)) throw closed(raidId);
  if (!hasRoomFor(guild, target, guild.id))
    throw new Problem('no_room', `${target.attackers.length} guilds have hurt this boss, and no more may.`);
  const { used, attemptsEnd } = attemptsOn(guild, raid, end);
  if (used >= (raid.attempts ?? Infinity))
    throw raidsContract.problem(
      'no_attempts',
      `Its ${raid.attempts} attempts are used until ${timeOrNull(attemptsEnd)}.`,
    );

  const running = Object.entries(guild.state.attacks).filter(([id]) => attacksOn(guild, id));
  const attacks = { allianceId, start, end, total: (before?.total ?? 0) + 1, used: used + 1, attemptsEnd };
  guild.set({ attacks: { ...Object.fromEntries(running), [raidId]: attacks } });
  const { team, gridId } = guild.content.get('encounters', raid.encounterId);
  const data: BattleData = { boss, price: raid.price, attemptsEnd };
  return guild.startBattle({ kind: 'raid', team, gridId, cost: raid.price, data });
}

/** An attack that did not count uses no attempt and, if it was the only one, ties the guild to no alliance. */
function returnAttempt(guild: Guild, { boss: { raidId, end }, attemptsEnd, battleId }: Attempt): void {
  guild.push('raids.refunded', { raidId, battleId });
  const before = own(guild.state.attacks, raidId);
  if (before?.end !== end) return;
  const { [raidId]: _, ...others } = guild.state.attacks;
  const attacks = {
    ...before,
    total: before.total - 1,
    used: before.used - Number(before.attemptsEnd === attemptsEnd),
  };
  guild.set({ attacks: attacks.total > 0 ? { ...others, [raidId]: attacks } : others });
}

export function refund(guild: Guild, attempt: Attempt): void {
  guild.grant(attempt.price, 'raids.refund', attempt.battleId, { allowRetired: true });
  returnAttempt(guild, attempt);
}

export function settleAttack(guild: Guild, battle: BattleEnd<BattleData>): void {
  if (guild.isDeleted) return;
  const attempt = { ...battle.data, battleId: battle.id };
  // The kernel has given back the price of a battle that failed.
  if (battle.winner === null) return returnAttempt(guild, attempt);
  if (guild.isBanned || isOver(attempt.boss, guild.now)) return refund(guild, attempt);
  const strike = { attempt, damage: battle.damage.a, at: guild.now };
  if (strike.damage > 0) guild.send(raidsContract.messages.strike, actorIdOf(attempt.boss), strike);
}
