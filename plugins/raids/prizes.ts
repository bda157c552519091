// A guild's first hit gives it a stake, which is its right to a share of the rewards. It is paid once: by a claim, or
// else by mail when the period ends.
import { type Frozen, mailEarned, payEarned, Problem } from '#server';
import { mailContract } from '../mail/contract/index.js';
import { actorIdOf, readBoss } from './bosses.js';
import { type Boss, type BossKey, type Prize, raidsContract } from './contract/index.js';
import { prizeOf } from './shares.js';
import type { Guild, Reader } from './state.js';

const REASON = 'raids.reward';

const nameOf = (key: BossKey) => `${actorIdOf(key)}/${key.number}`;

export const stakeIn = ({ state }: Guild | Reader, key: BossKey) =>
  state.stakes.find((stake) => nameOf(stake) === nameOf(key));

export function openStake(
  guild: Guild,
  { raidId, allianceId, number }: BossKey,
  { end, assets }: { end: number; assets: string[] },
): void {
  const key = { raidId, allianceId, number };
  guild.set({ stakes: [...guild.state.stakes, { ...key, assets, claimed: false }] });
  guild.schedule('closeStake', key, end, { key: nameOf(key), lazy: true });
}

export function closeStake(guild: Guild, key: BossKey): void {
  const stake = stakeIn(guild, key);
  guild.set({ stakes: guild.state.stakes.filter((other) => other !== stake) });
  if (stake && !stake.claimed) guild.send(raidsContract.messages.collect, actorIdOf(key), key);
}

export async function findStakedBoss(guild: Reader, { raidId }: { raidId: string }) {
  const stake = guild.state.stakes.findLast((stake) => stake.raidId === raidId);
  if (!stake) guild.content.get('raids', raidId);
  return stake ? readBoss(guild, stake) : null;
}

export function claim(guild: Guild, _: unknown, boss: Frozen<Boss> | null) {
  const stake = boss && stakeIn(guild, boss);
  if (!boss || !stake) throw raidsContract.problem('not_earned', "The guild has not hurt this period's boss.");
  if (stake.claimed) throw new Problem('already_claimed', 'The guild has its rewards for this boss.');
  if (boss.killerId === null)
    throw raidsContract.problem('not_earned', 'The boss still stands. If it survives, the share is mailed at the end.');
  guild.set({ stakes: guild.state.stakes.map((other) => (other === stake ? { ...stake, claimed: true } : other)) });
  const prize = prizeOf(boss, guild.id);
  const { rewards, choiceId } = payEarned(guild, REASON, nameOf(boss), prize.reward);
  guild.emit('raids.rewarded', prize);
  return { rewards, choiceId, guild: guild.view() };
}

export function mailPrize(guild: Guild, { name, reward, ...details }: Prize): void {
  if (guild.isDeleted) return;
  const body = `Your guild dealt ${details.damage} damage, and the boss ${details.isDefeated ? 'fell' : 'survived'}.`;
  const notice = { subject: name, body, details, reason: REASON, reference: nameOf(details) };
  mailEarned(guild, mailContract.messages.send, notice, [reward]);
  guild.emit('raids.rewarded', details);
}
