import { hash } from 'node:crypto';
import type { Quest } from './contract/index.js';

/**
 * Draws by weight without replacement (Efraimidis and Spirakis). Each quest's place follows from the seed and its own id
 * alone, so a quest that joins or leaves the pool changes at most one of those drawn.
 */
export function drawQuests(quests: readonly Quest[], count: number, seed: string): string[] {
  const keyed = quests.map(({ id, weight = 1 }) => {
    const uniform = (Number.parseInt(hash('sha256', `${seed} ${id}`).slice(0, 12), 16) + 1) / 2 ** 48;
    return { id, key: Math.log(uniform) / weight };
  });
  return keyed
    .sort((a, b) => b.key - a.key)
    .slice(0, count)
    .map(({ id }) => id);
}
