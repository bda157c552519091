// What follows from a march's health and load.
import type { Delivery } from '../events.js';
import { type Amounts, type March, type ResourceNode, workOf } from '../rows.js';
import { State } from '../states.js';
import { ms, type World } from '../world.js';

export const total = (amounts: Amounts): number => Object.values(amounts).reduce((sum, amount) => sum + amount, 0);

export function merge(a: Amounts, b: Amounts, sign = 1): Amounts {
  const sums = new Map(Object.entries(a));
  for (const [currency, amount] of Object.entries(b)) sums.set(currency, (sums.get(currency) ?? 0) + amount * sign);
  return Object.fromEntries([...sums].filter(([, amount]) => amount > 0));
}

/** The fields in which a march carries goods. */
export const HOLDS = ['load', 'plunder', 'spoils'] as const;

export function deliver(world: World, guildId: string, load: Amounts, reason: Delivery, sourceId: number): void {
  if (total(load) > 0) world.emit({ type: 'deliver', guildId, load, reason, sourceId });
}

export const standing = (march: March): number => march.health.reduce((count, health) => count + Number(health > 0), 0);
export const isWounded = (march: March): boolean => march.health.some((health) => health < 1);

export const cargoOf = ({ load, plunder = {}, spoils }: March): Amounts =>
  merge(spoils ? merge(load, spoils) : load, plunder);
export const isLaden = (march: March): boolean => total(cargoOf(march)) > 0;

export const roomIn = (world: World, march: March): number =>
  Math.max(0, standing(march) * world.settings.loadPerVessel - total(cargoOf(march)));

export const isBusy = (march: March): boolean => march.fightId !== undefined || march.contest?.side === 'attack';

/** Credits what a march has gathered or healed so far. Call it before that work stops. */
export function bankProgress(world: World, march: March): March {
  const elapsed = world.now - march.since;
  if (workOf(march) === State.recruiting) {
    const full = ms(world.settings.recruitSeconds);
    const health = march.health.map((share) => (elapsed >= (1 - share) * full ? 1 : share + elapsed / full));
    return world.update(march, { health, since: world.now });
  }
  if (workOf(march) !== State.gathering) return march;
  const node = world.row(march.order!.siteId) as ResourceNode;
  const taken = Math.min(node.amount, roomIn(world, march), Math.floor((elapsed * node.perSecond) / 1000 + 1e-6));
  if (taken === 0) return march;
  const emptied = { dueAt: world.after(world.settings.respawnSeconds), guildId: undefined, allianceId: undefined };
  world.update(node, { amount: node.amount - taken, ...(taken === node.amount && emptied) });
  return world.update(march, { load: merge(march.load, { [node.currency]: taken }), since: world.now });
}
