import { CORE_ATTRIBUTES } from '../../core-attributes.js';
import { type Check, listed } from './design.js';

const attacks: Check = (design) => {
  for (const [relic, spot] of design.entries('relics')) {
    const { kind, onHit } = relic.attack;
    const range = design.modifies(relic, 'attack_range') ? Infinity : design.base(relic, 'attack_range');
    if (kind === 'none') {
      if (onHit.length > 0)
        spot.at('attack', 'onHit').problem('With "kind: none" it never attacks, so these never run.');
      for (const key of ['zone', 'heals', 'damageType', 'pipeline'] as const) {
        if (relic.attack[key])
          spot.at('attack', key).warn(`With "kind: none" it never attacks, so "${key}" is not used.`);
      }
      const hasOtherAttack = relic.abilityIds.some((id) => design.get('abilities', id)?.kind === 'attack');
      if (relic.resource?.perAttack && !hasOtherAttack)
        spot.at('resource', 'perAttack').warn('With "kind: none" it never attacks, so it gains none of this.');
      continue;
    }
    if (relic.object && spot.at('attack', 'kind').isWritten)
      spot.at('attack', 'kind').warn('An "object" never attacks. For a fighter, take "object" out and "summon" it.');
    if (
      kind === 'ranged' &&
      range <= CORE_ATTRIBUTES.attack_range.default &&
      !spot.at('attributes', 'attack_range').isWritten
    )
      spot.at('attack', 'kind').warn(`It has no "attack_range", so it shoots from ${range} away, at arm's length.`);
    if (kind === 'melee' && relic.attributes.projectile_pierce)
      spot
        .at('attributes', 'projectile_pierce')
        .warn('A melee attack is no projectile. Write "attack: { kind: ranged }".');
    const kite = design.get('aiProfiles', relic.aiProfileId)?.kite;
    if (kite && kite.min > range)
      spot
        .at('aiProfileId')
        .warn(`This profile backs away from enemies within ${kite.min}, and its "attack_range" is only ${range}.`);
  }
};

const traits: Check = (design) => {
  if (!design.context.hasNoErrors) return;
  const { relics, encounters, guildmasters, settings } = design.pack;
  const held = new Set(
    [...relics, ...design.pack.effects.filter(({ id }) => design.passives.has(id))].flatMap(({ tags }) => tags),
  );
  const largestTeam = encounters.reduce((most, { team }) => Math.max(most, team.units.length), settings.lineupSize);
  for (const [{ tag, tiers }, spot] of design.entries('traits')) {
    if (!held.has(tag)) spot.at('tag').problem(`No relic or passive has the tag "${tag}", and only those are counted.`);
    for (const [{ count, modifiers, abilityIds, passiveIds }, at] of listed(tiers, spot.at('tiers'))) {
      // Without a guildmaster a pack is for battle files alone, whose teams may be of any size.
      if (count > largestTeam && guildmasters.length > 0)
        at.at('count').warn(`No team is this large: "lineupSize" is ${settings.lineupSize}.`);
      if (Object.keys(modifiers).length + abilityIds.length + passiveIds.length === 0)
        at.warn('This tier gives nothing, and only the highest tier that a team reaches applies.');
    }
  }
};

export const RELIC_CHECKS = [attacks, traits];
