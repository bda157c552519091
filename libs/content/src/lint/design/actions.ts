import type { Action } from '../../schema/actions.js';
import type { Component, Effect } from '../../schema/effects.js';
import { checkDuration, checkPositive, checkSeconds, checkShare } from './amounts.js';
import { type Check, type Design, ofType, type Placed } from './design.js';
import { isExactly } from './ranges.js';

const amounts: Check = (design) => {
  for (const [action, spot] of design.actions) {
    if (action.type === 'damage') {
      checkPositive(
        design,
        action.amount,
        spot.at('amount'),
        'Write damage as a positive number; "heal" restores health.',
      );
      if (action.raw && action.pipeline) spot.at('pipeline').warn('"raw" damage goes through no pipeline.');
    } else if (action.type === 'heal') {
      checkPositive(design, action.amount, spot.at('amount'), '"damage" takes health away.');
    } else if (action.type === 'displace') {
      if (design.range(action.distance).max <= 0)
        spot.at('distance').warn('A "distance" is above 0, and "direction" tells a throw from a pull.');
      checkSeconds(design, action.seconds, spot.at('seconds'));
    } else if (action.type === 'revive') {
      checkShare(design, action.healthShare, spot.at('healthShare'));
      checkSeconds(design, action.delay, spot.at('delay'));
    } else if (action.type === 'summon') {
      checkSeconds(design, action.duration, spot.at('duration'), 'Without a "duration", they stay.');
      if (design.range(action.count).min > (action.maxAlive ?? Infinity))
        spot.at('count').warn(`"maxAlive" lets only ${action.maxAlive} of these appear.`);
    }
  }
};

const appliedEffects: Check = (design) => {
  for (const [{ effectId, stacks, duration }, spot] of ofType(design.actions, 'apply_effect')) {
    checkDuration(design, duration, spot.at('duration'));
    const effect = design.get('effects', effectId);
    if (!effect) continue;
    if (design.range(stacks).min > effect.maxStacks)
      spot.at('stacks').warn(`"${effectId}" holds only ${effect.maxStacks}, its "maxStacks".`);
    const isTimed =
      duration !== undefined || effect.until || design.spotOf('effects', effectId)!.at('duration').isWritten;
    // A shield or a stance ends its effect by itself.
    if (!isTimed && design.hasComponent(effectId, 'control') && !design.hasComponent(effectId, 'shield', 'stance'))
      spot.at('effectId').warn(`"${effectId}" has no "duration", so it controls its bearer for the whole battle.`);
  }
};

const poolChanges: Check = (design) => {
  const changes = [...ofType(design.actions, 'change_pool'), ...ofType(design.components, 'loan')];
  const resisting = new Set<string>();
  for (const [{ operation, value, reducedBy }, spot] of changes) {
    const range = design.range(value);
    if (isExactly(range, operation === 'add' ? 0 : 1) && operation !== 'set')
      spot.at('value').warn('This changes nothing.');
    if (operation === 'multiply' && range.max < 0)
      spot
        .at('value')
        .warn('This multiplies by a negative number, which empties the pool. To take 30% off, write 0.7.');
    if (reducedBy !== undefined) resisting.add(reducedBy);
  }
  for (const [{ reducedBy }] of ofType(design.components, 'modify')) if (reducedBy) resisting.add(reducedBy);
  for (const [{ attributes }, spot] of design.entries('relics')) {
    for (const [id, value] of Object.entries(attributes)) {
      if (resisting.has(id) && value > 1)
        spot.at('attributes', id).warn(`"reducedBy" reads "${id}", where 1 already resists fully.`);
    }
  }
};

type Filter = Extract<Action | Component, { type: 'dispel' | 'immunity' }>;

/** For each polarity and tag that a filter can ask for, the lowest tier of an effect that has them. */
function lowestTiers(effects: Effect[]): (filter: Filter) => number {
  const tiers = new Map<string, number>();
  for (const { polarity, tags, tier } of effects) {
    for (const key of ['', polarity].flatMap((one) => ['', ...tags].map((tag) => `${one} ${tag}`)))
      tiers.set(key, Math.min(tier, tiers.get(key) ?? Infinity));
  }
  return ({ polarity = '', tags }) =>
    (tags.length > 0 ? tags : ['']).reduce(
      (least, tag) => Math.min(least, tiers.get(`${polarity} ${tag}`) ?? Infinity),
      Infinity,
    );
}

/** A filter by polarity alone gets no warning, since it is meant for whatever effects a pack may gain later. */
const filters: Check = (design: Design) => {
  if (!design.context.hasNoErrors) return;
  const { effects } = design.pack;
  const [ofAll, ofRemovable] = [lowestTiers(effects), lowestTiers(effects.filter((it) => !it.unremovable))];
  const all: Placed<Filter>[] = [...ofType(design.actions, 'dispel'), ...ofType(design.components, 'immunity')];
  for (const [filter, spot] of all) {
    const isTagged = filter.tags.length > 0;
    if (isTagged && ofAll(filter) === Infinity) {
      spot.at('tags').warn(`No ${filter.polarity ? `${filter.polarity} ` : ''}effect has one of these tags.`);
    } else if (filter.type === 'dispel' && (isTagged || filter.power === 0) && ofRemovable(filter) > filter.power) {
      spot
        .at('power')
        .warn(`This removes nothing: all that it could is "unremovable", or of a "tier" above ${filter.power}.`);
    }
  }
};

export const ACTION_CHECKS = [amounts, appliedEffects, poolChanges, filters];
