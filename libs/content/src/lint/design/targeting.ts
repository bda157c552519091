import type { Action } from '../../schema/actions.js';
import type { Selector, Zone } from '../../schema/targeting.js';
import { checkNotNegative } from './amounts.js';
import type { Check } from './design.js';

const zones: Check = (design) => {
  for (const [zone, spot] of design.objectsWith<Zone>('shape', 'affects')) {
    if (zone.shape === 'circle') {
      const isValid = checkNotNegative(design, zone.radius, spot.at('radius'));
      if (isValid && design.range(zone.innerRadius).min > design.range(zone.radius).max)
        spot.at('innerRadius').problem('This is greater than the "radius", which leaves no ring.');
    } else if (zone.shape === 'chain') {
      if (zone.count === 1) spot.at('count').warn('The target is counted too, so this chain never jumps.');
    } else {
      checkNotNegative(design, zone.length, spot.at('length'));
      if (zone.shape === 'line') checkNotNegative(design, zone.width, spot.at('width'));
      else if (zone.degrees < 2 * Math.PI)
        spot.at('degrees').warn('This is in degrees, not radians: a right angle is 90.');
    }
  }
};

const unusedZones: Check = (design) => {
  for (const [{ zone, actions }, spot] of design.objects) {
    // An action that hurts its own owner by default has a warning that says more.
    const isSelfCast = spot.path.length === 0 && design.get('abilities', spot.entry.id)?.activation === 'self';
    if (!zone || !Array.isArray(actions) || (actions as Action[]).some(({ to }) => to === 'impact')) continue;
    if (isSelfCast && (actions as Action[]).some(({ type, to }) => type === 'damage' && to === 'target')) continue;
    if (isSelfCast && (actions as Action[]).every((_, place) => spot.at('actions', place, 'to').isWritten)) continue;
    spot.at('zone').warn('No action has "to: impact", so none reaches those in this zone.');
  }
};

const selectors: Check = (design) => {
  for (const [selector, spot] of design.objectsWith<Selector>('lacksTags', 'prefer')) {
    const { healthBelow = Infinity, healthAbove = 0, hasTags, dead } = selector;
    const lacked = new Set(selector.lacksTags);
    if (!dead && (healthBelow <= healthAbove || healthAbove === 1)) {
      const bounds =
        healthAbove === 1 ? 'above its max health' : `above ${healthAbove} and below ${healthBelow} of its max health`;
      spot
        .at(healthAbove === 1 ? 'healthAbove' : 'healthBelow')
        .problem(`No unit is ${bounds}, so this chooses nobody.`);
    }
    if (hasTags.length > 0 && hasTags.every((tag) => lacked.has(tag)))
      spot.at('lacksTags').problem('This forbids each tag of "hasTags", so it chooses nobody.');
  }
};

export const TARGETING_CHECKS = [zones, unusedZones, selectors];
