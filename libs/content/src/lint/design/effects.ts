import type { Component } from '../../schema/effects.js';
import { checkDuration } from './amounts.js';
import { type Check, type Design, listed, ofType } from './design.js';
import { intentsIn } from './intent.js';

/** What does its work in the moment that an effect lands. */
const INSTANT: Component['type'][] = ['on_apply', 'on_expire'];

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
    if (replaced.has(id) || !design.context.hasNoErrors) continue;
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
    } else if (design.context.hasNoErrors && !givenSeveral.has(id)) {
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

const polarities: Check = (design) => {
  const filters = [...ofType(design.actions, 'dispel'), ...ofType(design.components, 'immunity')];
  const matters =
    filters.some(([{ polarity }]) => polarity === 'negative') || design.modified.has('debuff_duration_received');
  const inflicted = new Set(
    ofType(design.actions, 'apply_effect').flatMap(([it]) => (it.to === 'self' ? [] : it.effectId)),
  );
  const intents = intentsIn(design);
  for (const [{ id, polarity }, spot] of design.entries('effects')) {
    const intent = intents.get(id);
    if (intent && polarity !== 'neutral' && polarity !== intent && design.hasComponent(id, 'modify')) {
      const sign = 'A modifier is a change, so "percentMult: -0.3" multiplies by 0.7, and 0.7 by 1.7.';
      spot.at('polarity').warn(`All that it does ${intent === 'positive' ? 'helps' : 'harms'} its bearer. ${sign}`);
    } else if (matters && intent === 'negative' && inflicted.has(id) && !spot.at('polarity').isWritten) {
      spot.warn(
        'It harms its bearer, but without "polarity: negative" nothing that removes, refuses or shortens debuffs touches it.',
      );
    }
  }
};

const misplaced: Check = (design) => {
  for (const [{ on }, spot] of ofType(design.components, 'reactive')) {
    if (on === 'battle_start' && design.context.hasNoErrors && !design.passives.has(spot.entry.id!))
      spot.at('on').warn('Only a passive is there as the battle begins. "on_apply" runs when an effect lands.');
  }
  for (const [{ effectId }, spot] of ofType(design.components, 'aura')) {
    if (effectId === spot.entry.id)
      spot.at('effectId').warn('This gives others the aura itself. Put what it does into a second effect.');
  }
};

export const EFFECT_CHECKS = [durations, stacks, empty, polarities, misplaced];
