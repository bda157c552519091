// Whether a unit can ever pay for its abilities, and whether they are worth anything to it.
import type { Ability } from '../../schema/abilities.js';
import { analyse } from './analyse.js';
import { type Check, type Design, listed, ofType } from './design.js';
import { exactly, isExactly } from './ranges.js';

const leastCost = (design: Design, { costs }: Ability, pool: string) => design.range(costs[pool] ?? 0).min;

const pools: Check = (design) => {
  for (const [{ costs }, spot] of design.entries('abilities')) {
    for (const [id, cost] of Object.entries(costs)) {
      const { max } = design.range(design.get('pools', id)?.max ?? Infinity);
      if (design.range(cost).min > max)
        spot.at('costs', id).problem(`No unit can pay this: "${id}" holds ${max} at most.`);
    }
  }
};

const relics: Check = (design) => {
  const changes = [...ofType(design.actions, 'change_pool'), ...ofType(design.components, 'loan')];
  const isResourceGiven = design.modified.has('starting_resource') || changes.some(([{ pool }]) => pool === 'resource');
  const mayGrow =
    !design.context.hasNoErrors ||
    design.modified.has('max_resource') ||
    ofType(design.components, 'copy', 'transform').length > 0;
  for (const [relic, spot] of design.entries('relics')) {
    const { perAttack = 0, perHitTaken = 0, perSecond = 0 } = relic.resource ?? {};
    const gains = isResourceGiven || perHitTaken + perSecond + perAttack > 0;
    const [most, health] = ['max_resource', 'max_health'].map((id) =>
      design.modifies(relic, id) ? Infinity : design.base(relic, id),
    );
    const start = design.base(relic, 'starting_resource');
    let isReported = false;
    for (const [id, at] of listed(relic.abilityIds, spot.at('abilityIds'))) {
      const ability = design.get('abilities', id);
      if (!ability) continue;
      const cost = leastCost(design, ability, 'resource');
      if (cost > most!) {
        at[mayGrow ? 'warn' : 'problem'](`"${id}" costs ${cost} resource, and this relic's "max_resource" is ${most}.`);
        isReported = true;
      } else if (cost > start && !gains) {
        at.warn(
          `"${id}" costs ${cost} resource. This relic begins with ${start}, and has no "resource" that gains any.`,
        );
      } else if (leastCost(design, ability, 'health') >= Math.max(1, health!)) {
        at.warn(`"${id}" costs all the health that this relic has, and a cost must leave some.`);
      }
    }
    if (relic.resource && most === 0 && !isReported)
      spot.at('resource').warn('Its "max_resource" is 0, so it holds none of this.');
    else if (start > most! && !isReported)
      spot.at('attributes', 'starting_resource').warn(`Its "max_resource" is only ${most}.`);
  }
};

/** A guildmaster gains no resource, and has no modifiers. */
const spells: Check = (design) => {
  for (const [guildmaster, spot] of design.entries('guildmasters')) {
    const held = Math.min(design.base(guildmaster, 'starting_resource'), design.base(guildmaster, 'max_resource'));
    for (const [{ abilityId }, at] of listed(guildmaster.spells, spot.at('spells'))) {
      const ability = design.get('abilities', abilityId);
      const cost = ability ? leastCost(design, ability, 'resource') : 0;
      if (cost > held)
        at.at('abilityId').warn(
          `"${abilityId}" costs ${cost} resource, and this guildmaster's "attributes" let it begin with ${held}.`,
        );
    }
  }
};

const abilityPower: Check = (design) => {
  const withoutPower = (name: string) =>
    /^(context\.)?self[._]ability_power$/i.test(name) ? exactly(0) : design.rangeOfName(name);
  const needingPower = new Set<string | undefined>();
  for (const [{ amount }, { entry }] of ofType(design.actions, 'damage', 'heal')) {
    if (entry.kind !== 'abilities' || typeof amount !== 'string' || isExactly(design.range(amount), 0)) continue;
    if (amount.includes('ability_power') && isExactly(analyse(amount, withoutPower).range, 0))
      needingPower.add(entry.id);
  }
  for (const [relic, spot] of design.entries('relics')) {
    if (design.base(relic, 'ability_power') > 0 || design.modifies(relic, 'ability_power')) continue;
    for (const [id, at] of listed(relic.abilityIds, spot.at('abilityIds'))) {
      if (needingPower.has(id))
        at.warn(`An amount in "${id}" is a multiple of "ability_power", which is 0 for this relic.`);
    }
  }
};

export const COST_CHECKS = [pools, relics, spells, abilityPower];
