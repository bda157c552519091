// The arithmetic of a boss's health and rewards. A pool times a damage can pass 2⁵³, so it is done in big integers.
import { type Frozen, type Goods, sumGoods } from '#server';
import type { Boss, Prize } from './contract/index.js';

type Fought = Frozen<Pick<Boss, 'attackers' | 'maxHealth' | 'pool'>>;

export const healthOf = ({ maxHealth, attackers }: Omit<Fought, 'pool'>): number =>
  attackers.reduce((left, [, damage]) => left - damage, maxHealth);

export const damageBy = ({ attackers }: Pick<Fought, 'attackers'>, guildId: string): number =>
  attackers.find(([id]) => id === guildId)?.[1] ?? 0;

/**
 * Each attacker's part of the pool, in their order. Each gets its exact share rounded down, and the coins that are then
 * left go to the largest remainders, the earlier attacker first. So a boss that falls pays the whole pool and no more.
 */
export function sharesOf(boss: Fought): Goods[] {
  const [maxHealth, dealt] = [BigInt(boss.maxHealth), BigInt(boss.maxHealth - healthOf(boss))];
  const shares = boss.attackers.map((): Record<string, number> => ({}));
  for (const [asset, amount] of Object.entries(boss.pool)) {
    const parts = boss.attackers.map(([, damage], place) => {
      const exact = BigInt(amount) * BigInt(damage);
      return { place, whole: Number(exact / maxHealth), remainder: Number(exact % maxHealth) };
    });
    const spare = parts.reduce((left, { whole }) => left - whole, Number((BigInt(amount) * dealt) / maxHealth));
    for (const [order, { place, whole }] of parts.sort((a, b) => b.remainder - a.remainder).entries()) {
      const part = whole + (order < spare ? 1 : 0);
      if (part > 0) shares[place]![asset] = part;
    }
  }
  return shares;
}

/** All that an attacker gets. It is final once the boss has fallen or is settled. */
export function prizeOf(boss: Frozen<Boss>, guildId: string): Prize {
  const { raidId, allianceId, number, name, attackers, killerId } = boss;
  const share = sharesOf(boss)[attackers.findIndex(([id]) => id === guildId)] ?? {};
  const forKill = killerId === null ? null : boss.killReward;
  const reward = { ...forKill, rewards: sumGoods(share, forKill?.rewards ?? {}) };
  return { raidId, allianceId, number, name, damage: damageBy(boss, guildId), isDefeated: killerId !== null, reward };
}
