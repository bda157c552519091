import { lowers } from './direction.js';
import { convertFormula } from './formulas.js';
import { idOf, snakeCase, type Document, type Fields } from './game-data.js';
import type { Names } from './names.js';
import { DISABLING, OPERATIONS, SUBJECTS, TIMES, TRIGGER_PICKS } from './picks.js';
import { Unconvertible } from './unconvertible.js';

export interface ConvertedEffect {
  action: Fields & { to: string };
  /** The effects of the pack that the action needs. */
  effects: Fields[];
  /** Which way it moves what it changes, as far as its formula tells. */
  change: { id: string; isDown: boolean } | undefined;
  isHarmful: boolean;
}

/** A number where the formula is just one. */
export function formulaOf(value: unknown, names: Names, target = 'target'): string | number | undefined {
  if (value === undefined) return undefined;
  const text = convertFormula(value, (who, path) => names.member(who === 'self' ? who : target, path, true));
  return Number.isFinite(Number(text)) ? Number(text) : text;
}

/** What an effect does to its attribute: for good, as an action, and for a while, as a component. */
function changeOf(effect: Document, names: Names, to: string, target: string, identity: { id: string; name: string }) {
  const [attribute, reduction] = ['AffectedAttribute', 'ValueReductionAttribute'].map((field) => {
    const name = idOf(effect.get(field));
    return name === undefined ? undefined : names.use(name);
  });
  const value = formulaOf(effect.get('Value'), names, target);
  const [operation = 'add'] = effect.choices('ValueApplicationOperation', OPERATIONS);
  if (attribute === undefined && value) throw new Unconvertible('An effect has a Value, but no AffectedAttribute.');
  if (attribute === undefined || value === undefined || (operation === 'add' && value === 0)) return undefined;
  const isDown = lowers({ id: attribute, to, operation, value }, names);
  if (names.isPool(attribute)) {
    const change = { pool: attribute, operation, value, reducedBy: reduction };
    return {
      id: attribute,
      isDown,
      action: { type: 'change_pool', ...change },
      component: { type: 'loan', ...change },
      effects: [],
    };
  }
  const modifier = { add: { flat: value }, multiply: { percentMult: `(${value}) - 1` }, set: { set: value } }[
    operation
  ];
  const component = { type: 'modify', modifiers: { [attribute]: modifier }, reducedBy: reduction };
  const lasting = {
    ...identity,
    id: `${identity.id}-lasting`,
    polarity: isDown ? 'negative' : 'positive',
    stacking: 'separate',
    components: [component],
  };
  return {
    id: attribute,
    isDown,
    action: { type: 'apply_effect', effectId: lasting.id },
    component,
    effects: [lasting],
  };
}

export function convertEffect(
  effect: Document,
  names: Names,
  identity: { id: string; name: string },
): ConvertedEffect | undefined {
  const [to = 'self'] = effect.choices('Subject', SUBJECTS);
  const [time = 'now'] = effect.choices('ApplicationTime', TIMES);
  const [unit] = effect.choices('DurationUnit', TRIGGER_PICKS);
  const count = effect.number('Duration', -1);
  const tags = effect.picks('StatusEffect').map(snakeCase);
  // In an action on self, `target` is self too, and whom the ability is aimed at is `other`.
  const target = to === 'self' ? 'other' : 'target';
  const when = formulaOf(effect.get('ApplyCondition') ?? effect.get('EffectApplyCondition'), names, target);
  const isTimed = time === 'repeatedly' || (time === 'later' && count > 0);
  const change = changeOf(effect, names, to, isTimed ? 'target' : target, identity);
  if (time === 'repeatedly' && !unit)
    throw new Unconvertible('An effect applies every duration unit, but names no DurationUnit.');
  if (!change && tags.length === 0) return undefined;
  const disables = tags.some((tag) => DISABLING.includes(tag));
  // A bare status is taken to be meant as a harm to others, and as a help to its owner.
  const isHarmful = disables || (change?.isDown ?? to !== 'self');
  if (change && !isTimed && count <= 0 && tags.length === 0)
    return { action: { ...change.action, to, when }, effects: change.effects, change, isHarmful };

  const actions = change && [change.action];
  const timed = time === 'later' ? { type: 'on_expire', actions } : { type: 'reactive', on: unit, actions };
  const components = [change && (isTimed ? timed : change.component), disables && { type: 'control' }];
  const carrier = {
    ...identity,
    polarity: isHarmful ? 'negative' : 'positive',
    tags,
    ...(count > 0 && (unit ? { until: { trigger: unit, count } } : { duration: count })),
    stacking: 'separate',
    components: components.filter(Boolean),
  };
  return {
    action: { type: 'apply_effect', effectId: identity.id, to, when },
    effects: [carrier, ...((isTimed && change?.effects) || [])],
    change,
    isHarmful,
  };
}
