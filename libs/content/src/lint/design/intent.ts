// Whether an effect helps or harms its bearer, going by what it does and not by its polarity.
import type { Component } from '../../schema/effects.js';
import type { Design } from './design.js';

export type Intent = 'positive' | 'negative';

const HELPFUL = ['shield', 'heal_over_time', 'lifesteal', 'thorns', 'empower', 'evade', 'stealth'];
const HARMFUL = ['control', 'taunt', 'charm', 'damage_over_time'];

const MORE_IS_BETTER = [
  'max_health',
  'health_regen',
  'physical_armor',
  'magic_armor',
  'healing_taken',
  'attack_damage',
  'attack_speed',
  'ability_power',
  'damage_dealt',
  'lifesteal',
  'healing_dealt',
  'move_speed',
];
const LESS_IS_BETTER = ['damage_taken', 'cooldown_duration'];

function intentsOf(design: Design, component: Component): (Intent | undefined)[] {
  if (component.type !== 'modify')
    return [HELPFUL.includes(component.type) ? 'positive' : HARMFUL.includes(component.type) ? 'negative' : undefined];
  return Object.entries(component.modifiers).flatMap(([id, modifier]) => {
    const direction = Number(MORE_IS_BETTER.includes(id)) - Number(LESS_IS_BETTER.includes(id));
    return Object.entries(modifier).map(([part, value]) => {
      const { min, max } = design.range(value);
      const change = part === 'set' ? 0 : direction * (Number(min > 0) - Number(max < 0));
      return change > 0 ? 'positive' : change < 0 ? 'negative' : undefined;
    });
  });
}

/** The effects of which every part plainly points the same way, each with that way. */
export function intentsIn(design: Design): Map<string, Intent> {
  const found = new Map<string, Intent>();
  for (const { id, components } of design.pack.effects) {
    const intents = new Set(components.flatMap((component) => intentsOf(design, component)));
    const [intent] = intents;
    if (intent && intents.size === 1) found.set(id, intent);
  }
  return found;
}
