import { TRIGGERS } from '../../schema/triggers.js';
import type { Check, Design } from './design.js';
import { isExactly } from './ranges.js';
import type { Spot } from './spot.js';

const CONDITIONS = ['when', 'where', 'useCondition', 'targetCondition', 'castWhen'];
const AMOUNTS = ['amount', 'perSecond', 'duration', 'cooldown', 'radius', 'length', 'distance'];
/** A text in one of these may happen to equal a formula of the same entry. */
const TEXTS = ['id', 'name', 'description'];

/** Every formula in the entries that battles use, with the name of its field. */
function* formulasOf(design: Design): Generator<[text: string, key: string, spot: Spot]> {
  const { mentions } = design.context.known;
  let formulas = mentions.get(design.settings.written)?.formulas;
  for (const [object, spot] of design.objects) {
    if (spot.path.length === 0) formulas = mentions.get(spot.written)?.formulas;
    for (const [key, value] of Object.entries(object)) {
      if (typeof value === 'string' && formulas?.has(value) && !TEXTS.includes(key)) yield [value, key, spot.at(key)];
    }
  }
}

const arithmetic: Check = (design) => {
  for (const [text, key, spot] of formulasOf(design)) {
    const isStage = spot.entry.kind === 'stages' || spot.entry.kind === 'damageTypes';
    const { range, isTest, faults, warnings } = design.analyse(text, isStage);
    const neverHolds = CONDITIONS.includes(key) && isExactly(range, 0);
    for (const fault of faults) spot.problem(fault);
    if (neverHolds && (isTest || warnings.length > 0)) spot.problem(['This never holds.', ...warnings].join(' '));
    else for (const warning of warnings) spot.warn(warning);
    if (isTest && AMOUNTS.includes(key))
      spot.warn(`This "${key}" is a condition, so it is 1 or 0. Did you mean "when"?`);
  }
};

const constantConditions: Check = (design) => {
  for (const [object, spot] of design.objects) {
    for (const key of CONDITIONS) {
      const value = object[key];
      if (value === false || value === 0) spot.at(key).warn('This never holds.');
      else if (typeof value === 'number' && value !== 1)
        spot.at(key).warn('Any number but 0 counts as true, so this always holds. A chance of 30% is random() < 0.3.');
    }
  }
};

/** An effect may be handed these by whatever applies it, but an ability has them only from itself. */
const namesOutOfPlace: Check = (design) => {
  for (const [text, , spot] of formulasOf(design)) {
    const ability = spot.entry.kind === 'abilities' && design.get('abilities', spot.entry.id);
    if (!ability) continue;
    const { reads } = design.analyse(text);
    const { trigger, zone } = ability;
    if (reads.has('amount') && !(trigger && TRIGGERS[trigger].includes('amount is')))
      spot.warn(
        `"amount" is 0 here, since ${trigger ? `the trigger "${trigger}" has none` : 'nothing triggers this'}.`,
      );
    if (reads.has('stacks')) spot.warn('"stacks" is 1 outside an effect.');
    if (reads.has('bounce') && zone?.shape !== 'chain') spot.warn('"bounce" is 0 without a zone of the shape "chain".');
    if (reads.has('is_blessed') || reads.has('is_cursed')) spot.warn("Only a surface's actions are blessed or cursed.");
  }
};

export const FORMULA_CHECKS = [arithmetic, constantConditions, namesOutOfPlace];
