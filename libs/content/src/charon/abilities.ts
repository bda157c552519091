import { convertEffect, formulaOf, type ConvertedEffect } from './effects.js';
import { idOf, snakeCase, Unconvertible, type Document, type Fields, type GameData } from './game-data.js';
import type { Names } from './names.js';
import { ACTIVATIONS, TRIGGER_PICKS } from './picks.js';

export interface ConvertedAbility {
  abilities: Fields[];
  effects: Fields[];
  /** What had to be guessed, or was left out. */
  notes: string[];
}

function costsOf(costs: Document[], names: Names): Fields {
  const amounts = new Map([['action_points', 0]]);
  for (const cost of costs) {
    const resource = idOf(cost.get('Resource'));
    if (resource === undefined) throw new Unconvertible('A cost names no Resource.');
    const pool = names.use(resource);
    amounts.set(pool, (amounts.get(pool) ?? 0) + cost.number('Quantity', 1));
  }
  return Object.fromEntries(amounts);
}

/** The file does not say which abilities are attacks and reloads, though its triggers speak of them. */
function kindOf(activation: string, parts: ConvertedEffect[], names: Names) {
  const does = (to: string, test: (id: string, isDown: boolean) => boolean) =>
    parts.some(({ action, change }) => action.to === to && change && test(change.id, change.isDown));
  if (activation === 'target' && does('target', (id, isDown) => id === 'health' && isDown)) return 'attack';
  return activation === 'self' && does('self', (id, isDown) => names.isPool(id) && id.includes('ammo') && !isDown)
    ? 'reload'
    : undefined;
}

export function convertAbility(data: GameData, ability: Document, names: Names): ConvertedAbility {
  const id = snakeCase(ability.id ?? '').replaceAll('_', '-');
  const name = ability.text('Name') ?? ability.id!;
  const [activation = 'self'] = ability.choices('ActivationType', ACTIVATIONS);
  const triggers = activation === 'triggered' ? ability.choices('Trigger', TRIGGER_PICKS) : [undefined];
  if (triggers.length === 0) throw new Unconvertible('It is triggered, but names no Trigger.');
  const costs = data.within(ability.get('Cost'), 'AbilityCost');
  const effects = data.within(ability.get('Effects'), 'Effect');
  const parts = effects.flatMap(
    (effect, place) => convertEffect(effect, names, { id: `${id}-${place + 1}`, name }) ?? [],
  );
  if (parts.length === 0) throw new Unconvertible('It has no effect that does anything. Write it in the pack by hand.');

  const notes: string[] = [];
  let zone = formulaOf(ability.get('ImpactZone'), names);
  if (zone === undefined && parts.some(({ action }) => action.to === 'impact')) {
    zone = 'shape.Sphere(max: 1)';
    notes.push('It has no ImpactZone, and was given a circle of radius 1.');
  }
  const kind = kindOf(activation, parts, names);
  if (kind) notes.push(`It was taken to be of the kind ${kind}.`);
  if (triggers.length > 1) notes.push('It became one ability for each trigger, each with its own cooldown and uses.');
  const isHostile = parts.some(({ action, change }) => action.to !== 'self' && (change?.isDown ?? true));
  const entry = {
    description: ability.text('Description'),
    activation,
    kind,
    inStages: true,
    // A player may aim it at anyone. The preference is for the AI.
    target: ['target', 'ground'].includes(activation)
      ? { side: 'all', prefer: { formula: isHostile ? '!is_ally' : 'is_ally' } }
      : undefined,
    range: ability.number('Range', 0) || undefined,
    costs: costsOf(costs, names),
    usesPerBattle: Math.max(0, ability.number('UsesPerBattle', 0)) || undefined,
    cooldown: ability.number('Cooldown', 0),
    warmup: ability.number('Warmup', 0),
    useCondition: formulaOf(ability.get('UseCondition'), names),
    targetCondition: formulaOf(ability.get('TargetCondition'), names),
    zone,
    actions: parts.map(({ action }) => action),
  };
  const unread = [ability, ...costs, ...effects].flatMap(({ schema, unread }) =>
    unread.map((field) => `${schema}.${field}`),
  );
  const unused = [...new Set(unread)].filter((field) => field !== 'Ability.Trigger');
  if (unused.length > 0) notes.push(`These fields were not used: ${unused.join(', ')}.`);
  return {
    abilities: triggers.map((trigger) => ({
      id: triggers.length > 1 ? `${id}-${trigger}` : id,
      name,
      trigger,
      ...entry,
    })),
    effects: parts.flatMap((part) => part.effects),
    notes,
  };
}
