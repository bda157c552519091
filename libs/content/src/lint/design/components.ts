import type { Component } from '../../schema/effects.js';
import { checkFactor, checkNotNegative, checkPositive, checkSeconds, checkShare } from './amounts.js';
import type { Check, Design } from './design.js';
import { isExactly } from './ranges.js';
import type { Spot } from './spot.js';

/** An empowered attack may well be ten times as strong, so the threshold is higher here. */
const LIKELY_PERCENT_OF_A_BLOW = 50;

function checkComponent(design: Design, component: Component, spot: Spot): void {
  switch (component.type) {
    case 'damage_over_time':
    case 'heal_over_time':
      checkPositive(design, component.perSecond, spot.at('perSecond'), 'Write the rate as a positive number.');
      return checkSeconds(design, component.interval, spot.at('interval'));
    case 'periodic':
      return checkSeconds(design, component.interval, spot.at('interval'));
    case 'shield':
      checkPositive(design, component.amount, spot.at('amount'));
      return checkShare(design, component.share, spot.at('share'));
    case 'share_damage':
      return checkShare(design, component.share, spot.at('share'));
    case 'lifesteal':
      checkPositive(design, component.share, spot.at('share'));
      return checkFactor(design, component.share, spot.at('share'));
    case 'thorns':
      if (component.share === 0 && component.flat === 0)
        spot.warn('It reflects nothing. Give it a "share" or a "flat".');
      checkNotNegative(design, component.share, spot.at('share'));
      return checkFactor(design, component.share, spot.at('share'));
    case 'empower':
      if (isExactly(design.range(component.multiplier), 1) && component.onHit.length === 0)
        spot.warn('It leaves the attack as it is. Give it a "multiplier" or an "onHit".');
      checkNotNegative(design, component.multiplier, spot.at('multiplier'));
      return checkFactor(design, component.multiplier, spot.at('multiplier'), LIKELY_PERCENT_OF_A_BLOW);
    case 'immunity':
      if (!component.damage && !component.polarity && component.tags.length === 0)
        spot.problem('It refuses nothing. Give it a "polarity", "tags" or "damage: true".');
      return;
    case 'modify':
      if (Object.keys(component.modifiers).length === 0) spot.at('modifiers').problem('It modifies nothing.');
      return;
    case 'aura':
      return checkPositive(design, component.radius, spot.at('radius'));
    default:
  }
}

export const components: Check = (design) => {
  for (const [component, spot] of design.components) {
    checkComponent(design, component, spot);
    if ('actions' in component && component.actions.length === 0) spot.at('actions').warn('It has no action to run.');
  }
};
