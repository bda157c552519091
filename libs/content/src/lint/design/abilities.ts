import type { Ability } from '../../schema/abilities.js';
import { checkSeconds, checkShare } from './amounts.js';
import { type Check, type Design, listed, ofType } from './design.js';
import { isExactly } from './ranges.js';

const times: Check = (design) => {
  const { drawSeconds } = design.pack.settings;
  const anyoneJoins =
    ofType(design.actions, 'summon', 'spawn').length > 0 ||
    design.pack.encounters.some(({ team }) => team.waves?.length);
  for (const [{ cooldown, warmup, castTime, charges, trigger, usesPerBattle = Infinity }, spot] of design.entries(
    'abilities',
  )) {
    checkSeconds(design, cooldown, spot.at('cooldown'), 'For a single use, write "usesPerBattle: 1".');
    checkSeconds(design, charges?.recharge, spot.at('charges', 'recharge'));
    checkSeconds(design, castTime, spot.at('castTime'));
    if (trigger === 'battle_start' && warmup > 0) {
      const message = 'The battle has begun before this is over, so "battle_start" does not set it off.';
      spot.at('warmup')[anyoneJoins || !design.context.hasNoErrors ? 'warn' : 'problem'](message);
    } else if (warmup >= drawSeconds) {
      spot.at('warmup').warn(`A battle ends after ${drawSeconds} seconds, before this is over.`);
    }
    if (!charges) continue;
    if (charges.count > usesPerBattle)
      spot.at('charges', 'count').warn(`"usesPerBattle" allows only ${usesPerBattle}.`);
    else if (design.range(charges.recharge).max <= design.range(cooldown).min)
      spot.at('charges').warn('A charge is back as soon as the "cooldown" is over, so charges change nothing.');
  }
};

const aims: Check = (design) => {
  const spells = new Set(design.pack.guildmasters.flatMap((it) => it.spells.map(({ abilityId }) => abilityId)));
  for (const [ability, spot] of design.entries('abilities')) {
    checkShare(design, ability.hitChance, spot.at('hitChance'));
    if (ability.activation !== 'self') {
      if (
        ability.target?.range !== undefined &&
        ability.range === undefined &&
        !ability.trigger &&
        !spells.has(ability.id)
      )
        spot
          .at('target', 'range')
          .warn('This only narrows the choice. Without a "range" of its own, the ability reaches as far as an attack.');
      continue;
    }
    for (const key of ['target', 'range'] as const) {
      if (ability[key] !== undefined)
        spot.at(key).warn(`With "activation: self" it is aimed at its owner, so "${key}" is not used.`);
    }
    if (ability.zone && ability.zone.shape !== 'circle')
      spot
        .at('zone')
        .warn(`A ${ability.zone.shape} needs a target, and with "activation: self" there is only its owner.`);
  }
};

function isUnlimited(design: Design, ability: Ability): boolean {
  const { usesPerBattle, charges, castTime, useCondition, targetCondition, target, kind } = ability;
  const isFiltered =
    target && (target.where ?? target.healthBelow ?? target.dead ?? target.lacksTags[0] ?? target.hasTags[0]);
  const isFree = [ability.cooldown, ...Object.values(ability.costs)].every((value) =>
    isExactly(design.range(value), 0),
  );
  return isFree && !(usesPerBattle || charges || castTime || useCondition || targetCondition || isFiltered || kind);
}

/** In turns an ability costs an action point, so only a pack that fights in real time needs a limit. */
const limits: Check = (design) => {
  const { settings, encounters } = design.pack;
  const isInTurns = settings.roundSeconds === 1 || (encounters.length > 0 && encounters.every(({ gridId }) => gridId));
  for (const [ability, spot] of design.entries('abilities')) {
    if (!isUnlimited(design, ability)) continue;
    if (!ability.trigger && !isInTurns && !spot.at('cooldown').isWritten) {
      spot.warn(
        'It has no "cooldown", "costs" or "usesPerBattle", so it is cast ten times a second, and before every later ability.',
      );
    } else if (
      ability.trigger === 'death' &&
      ability.actions.some((it) => it.type === 'revive' && it.to === 'self' && !it.when)
    ) {
      spot.warn('It has no "usesPerBattle", "cooldown" or "costs", so its owner can never stay dead.');
    }
  }
};

const endlessSummons: Check = (design) => {
  const held = new Set(
    design.pack.relics.flatMap(({ id, abilityIds }) => abilityIds.map((abilityId) => `${id} ${abilityId}`)),
  );
  for (const [{ relicId, when }, spot] of ofType(design.actions, 'summon')) {
    const ability = spot.entry.kind === 'abilities' && design.get('abilities', spot.entry.id);
    if (!ability || !held.has(`${relicId} ${ability.id}`) || (when ?? ability.useCondition) !== undefined) continue;
    spot
      .at('relicId')
      .warn(
        `"${relicId}" has this ability too, so its summons summon without end. To stop that, add "useCondition: '!self.is_summon'".`,
      );
  }
};

const grantedTwice: Check = (design) => {
  for (const [object, spot] of design.objects) {
    for (const key of ['abilityIds', 'passiveIds']) {
      const seen = new Set<string>();
      for (const [id, at] of listed((object[key] as string[] | undefined) ?? [], spot.at(key))) {
        const addsUp = key === 'passiveIds' && /stack|separate/.test(design.get('effects', id)?.stacking ?? '');
        if (seen.has(id) && !addsUp) at.warn(`"${id}" is listed twice.`);
        seen.add(id);
      }
    }
  }
};

export const ABILITY_CHECKS = [times, aims, limits, endlessSummons, grantedTwice];
