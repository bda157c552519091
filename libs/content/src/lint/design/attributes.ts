import { CORE_ATTRIBUTES } from '../../core-attributes.js';
import { roundOffNoise } from '../../plain-values.js';
import type { Scalable } from '../../schema/values.js';
import { asShare, LIKELY_PERCENT } from './amounts.js';
import type { Check, Design } from './design.js';
import { isExactly } from './ranges.js';
import type { Spot } from './spot.js';

type Modifier = Partial<Record<'flat' | 'percentAdd' | 'percentMult' | 'set', Scalable>>;

const CORE = new Map<string, { description: string }>(Object.entries(CORE_ATTRIBUTES));
const isFactor = (id: string) => CORE.get(id)?.description.startsWith('Multiplies');
/** Half a percent of regeneration is ordinary, but not so of these. */
const IN_PERCENT = ['lifesteal', 'physical_penetration_rate', 'magic_penetration_rate'];

/** Whether a value was written in the wrong one of percent and share. */
function checkUnit(id: string, value: number, spot: Spot): void {
  if (isFactor(id) && Math.abs(value) >= 2 * LIKELY_PERCENT)
    spot.warn(`"${id}" is a factor, where 1 is 100%. ${asShare(value)}`);
  if (IN_PERCENT.includes(id) && value > 0 && value < 1)
    spot.warn(
      `"${id}" counts in percent, so this is ${value}%. For ${roundOffNoise(value * 100)}%, write ${roundOffNoise(value * 100)}.`,
    );
}

function checkValue(design: Design, id: string, value: number, spot: Spot): void {
  const { min = -Infinity, max = Infinity } = design.get('attributes', id) ?? {};
  if (value < 0 && min >= 0 && CORE.has(id)) spot.problem(`"${id}" cannot be negative. Its least value is ${min}.`);
  else if (value < min) spot.warn(`"${id}" is never below ${min}, so that is what a unit gets.`);
  else if (value > max) spot.warn(`"${id}" is never above ${max}, so that is what a unit gets.`);
  else if (id === 'attack_range' && value > 5 * design.pack.settings.arenaWidth)
    spot.warn(`Distances are not in pixels: the arena is ${design.pack.settings.arenaWidth} wide.`);
  else checkUnit(id, value, spot);
}

const baseValues: Check = (design) => {
  for (const [{ attributes }, spot] of [...design.entries('relics'), ...design.entries('guildmasters')]) {
    for (const [id, value] of Object.entries(attributes)) checkValue(design, id, value, spot.at('attributes', id));
  }
  for (const [attribute, spot] of design.entries('attributes')) {
    if (spot.at('default').isWritten) checkValue(design, attribute.id, attribute.default!, spot.at('default'));
  }
};

const SPEEDS = ['attack_speed', 'move_speed'];

function checkFlat(design: Design, id: string, value: number, spot: Spot): void {
  if (SPEEDS.includes(id) && Math.abs(value) >= 2 * LIKELY_PERCENT)
    spot.warn(
      `This adds ${value} to a speed whose default is ${design.get('attributes', id)?.default}. For ${value}%, write { percentAdd: ${roundOffNoise(value / 100)} }.`,
    );
  else checkUnit(id, value, spot);
}

function checkPercent(design: Design, key: string, value: Scalable, spot: Spot): void {
  const { min, max } = design.range(value);
  const advice = min === max ? ` ${asShare(min)}` : '';
  if (max < -1)
    spot[key === 'percentMult' ? 'problem' : 'warn'](
      `"${key}" is a share, and below -1 it takes more than all.${advice}`,
    );
  else if (min >= LIKELY_PERCENT) spot.warn(`"${key}" is a share, so this adds ${roundOffNoise(min * 100)}%.${advice}`);
}

function* modifiersOf(design: Design): Generator<[id: string, modifier: Modifier, spot: Spot]> {
  for (const [{ modifiers, type }, spot] of design.objects) {
    if (!modifiers || (type !== undefined && type !== 'modify')) continue;
    for (const [id, modifier] of Object.entries(modifiers as Record<string, Modifier>))
      yield [id, modifier, spot.at('modifiers', id)];
  }
}

const modifiers: Check = (design) => {
  const given = new Set(design.pack.relics.flatMap(({ attributes }) => Object.keys(attributes)));
  for (const [id, { flat, set }] of modifiersOf(design)) if ((flat ?? set) !== undefined) given.add(id);
  for (const [id, modifier, spot] of modifiersOf(design)) {
    const { flat, percentAdd, percentMult, set } = modifier;
    const parts = [flat, percentAdd, percentMult].filter((part) => part !== undefined);
    for (const key of ['percentAdd', 'percentMult'] as const)
      checkPercent(design, key, modifier[key] ?? 0, spot.at(key));
    if (typeof flat === 'number') checkFlat(design, id, flat, spot.at('flat'));
    if (typeof set === 'number') checkValue(design, id, set, spot.at('set'));
    if (set !== undefined) {
      if (parts.length > 0)
        spot.at('set').warn('"set" decides the value alone, so the rest of this modifier is not used.');
    } else if (parts.every((part) => isExactly(design.range(part), 0))) {
      spot.warn(`This does not change "${id}".`);
    } else if (design.context.hasNoErrors && !given.has(id) && !design.get('attributes', id)?.default) {
      spot.warn(`No unit has any "${id}", and a share of 0 is 0. "flat" adds to it.`);
    }
  }
};

export const ATTRIBUTE_CHECKS = [baseValues, modifiers];
