import type { Component } from '../../schema/effects.js';
import { checkDuration } from './amounts.js';
import { type Check, type Design, listed, ofType } from './design.js';

/** What does its work in the moment that an effect lands. */
const INSTANT: Component['type'][] = ['on_apply', 'on_expire'];
const HARMFUL: Component['type'][] = ['control', 'taunt', 'charm', 'damage_over_time'];

/** The effects whose own duration something replaces. */
function timedElsewhere(design: Design): Set<string | undefined> {
  return new Set([
    design.pack.settings.displacementEffectId,
    ...design.pack.surfaces.flatMap(({ whileInside }) => whileInside),
    ...ofType(design.components, 'aura').map(([{ effectId }]) => effectId),
    ...ofType(design.actions, 'apply_effect').flatMap(([{ effectId, duration }]) =>
      duration === undefined ? [] : effectId,
    ),
  ]);
}

const durations: Check = (design) => {
  const replaced = timedElsewhere(design);
  for (const [{ id, duration, until, stacking, components }, spot] of design.entries('effects')) {
    checkDuration(design, duration, spot.at('duration'));
    if (replaced.has(id) || !design.context.isWhole) continue;
    for (const [component, at] of listed(components, spot.at('components'))) {
      if (duration === 0 && !INSTANT.includes(component.type)) {
        at.problem(
          `With "duration: 0" the effect ends as it lands, so "${component.type}" does nothing. For the whole battle, write -1.`,
        );
      } else if (component.type === 'on_expire' && duration === -1 && !until) {
        at.warn('The effect has no "duration" or "until", so it never runs out.');
      } else if (
        component.type === 'periodic' &&
        typeof duration === 'number' &&
        duration > 0 &&
        component.interval > duration
      ) {
        const unless = stacking.includes('refresh') ? ', unless it is applied again' : '';
        at.at('interval').warn(`The effect lasts ${duration} s, and ends before this first fires${unless}.`);
      }
    }
  }
};

const stacks: Check = (design) => {
  const givenSeveral = new Set(
    ofType(design.actions, 'apply_effect').flatMap(([action]) =>
      design.range(action.stacks).max > 1 ? action.effectId : [],
    ),
  );
  const reading = new Set<string | undefined>();
  for (const [{ id }, spot] of design.entries('effects')) {
    const formulas = design.context.known.mentions.get(spot.written)?.formulas ?? [];
    if ([...formulas].some((formula) => design.analyse(formula).reads.has('stacks'))) reading.add(id);
  }
  for (const [{ id, stacking, maxStacks, perSource }, spot] of design.entries('effects')) {
    const advice = `With "stacking: ${stacking}", applying it again adds no stack. Write "stacking: stack", or "stack_and_refresh".`;
    if (stacking.startsWith('stack')) {
      if (maxStacks === 1 && stacking === 'stack')
        spot.at('maxStacks').warn('With one stack at most, applying it again does nothing.');
    } else if (design.context.isWhole && !givenSeveral.has(id)) {
      const limit = spot.at('maxStacks');
      if (limit.isWritten && maxStacks > 1)
        limit[spot.at('stacking').isWritten ? 'warn' : 'problem'](`"maxStacks" has no use. ${advice}`);
      else if (reading.has(id)) spot.at('stacking').warn(`"stacks" is always 1 here. ${advice}`);
    }
    if (stacking === 'separate' && perSource)
      spot.at('perSource').warn('With "stacking: separate", every copy is apart already.');
  }
};

const empty: Check = (design) => {
  for (const [{ components, tags }, spot] of design.entries('effects')) {
    if (components.length + tags.length === 0) spot.warn('It has no "components" and no "tags", so it does nothing.');
  }
};

/** Polarity matters only in a pack where something goes by it. */
const polarities: Check = (design) => {
  const filters = [...ofType(design.actions, 'dispel'), ...ofType(design.components, 'immunity')];
  if (!filters.some(([{ polarity }]) => polarity === 'negative') && !design.modified.has('debuff_duration_received'))
    return;
  const inflicted = new Set(
    ofType(design.actions, 'apply_effect').flatMap(([it]) => (it.to === 'self' ? [] : it.effectId)),
  );
  for (const [{ id, components }, spot] of design.entries('effects')) {
    if (inflicted.has(id) && !spot.at('polarity').isWritten && components.some(({ type }) => HARMFUL.includes(type)))
      spot.warn(
        'It harms its bearer, but without "polarity: negative" nothing that removes, refuses or shortens debuffs touches it.',
      );
  }
};

export const EFFECT_CHECKS = [durations, stacks, empty, polarities];
