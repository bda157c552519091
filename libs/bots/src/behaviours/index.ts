import type { Plugin } from '#server';
import type { Behaviour } from '../bot.js';
import { arrange } from './arrange.js';
import { choose } from './choose.js';
import { equip } from './equip.js';
import { lead } from './lead.js';
import { outfit } from './outfit.js';
import { recruit } from './recruit.js';
import { save } from './save.js';
import { steer } from './steer.js';
import { teach } from './teach.js';
import { train } from './train.js';
import { upgrade } from './upgrade.js';

const KERNEL_BEHAVIOURS = [arrange, choose, equip, lead, outfit, recruit, save, steer, teach, train, upgrade];

const isBehaviour = (one: Partial<Behaviour> | undefined): one is Behaviour =>
  typeof one?.name === 'string' && typeof one.run === 'function' && Number.isFinite(one.weight) && one.weight! >= 0;

async function loadBehaviours({ name, bots }: Plugin): Promise<Behaviour[]> {
  const list: unknown = bots ? (await bots()).default : [];
  if (Array.isArray(list) && list.every(isBehaviour)) return list;
  throw new Error(
    `Plugin "${name}": the default export of its bots must be a list of behaviours, each with a name, a weight of 0 or more, and run.`,
  );
}

/** The kernel's behaviours and the plugins'. They are sorted, so that a seed's choices do not depend on the plugins' order. */
export async function behavioursOf(plugins: readonly Plugin[]): Promise<Behaviour[]> {
  const added = await Promise.all(plugins.map(loadBehaviours));
  return [...KERNEL_BEHAVIOURS, ...added.flat()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}
