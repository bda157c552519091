import type { Converted } from './converted.js';
import { convertEffect, formulaOf, type ConvertedEffect } from './effects.js';
import { idOf, kebabCase, type Document, type Fields, type GameData } from './game-data.js';
import type { Names } from './names.js';
import { ACTIVATIONS, TRIGGER_PICKS } from './picks.js';
import { Unconvertible } from './unconvertible.js';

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

/** The file does not say whom an ability is for, so that follows from what it does to others. */
function targetOf(parts: ConvertedEffect[]) {
  const onOthers = parts.filter(({ action }) => action.to !== 'self');
  if (onOthers.length === 0 || onOthers.some(({ isHarmful }) => isHarmful)) return { side: 'enemies' };
  const onlyHeals = onOthers.every(({ change }) => change?.id === 'health');
  return onlyHeals ? { side: 'allies', healthBelow: 1, prefer: 'lowest_health_percent' } : { side: 'allies' };
}

/** Without a condition, the AI would spend its turns on filling what is full. */
function refillCondition(parts: ConvertedEffect[], names: Names): string | undefined {
  const conditions = parts.map(({ action, change }) =>
    action.type === 'change_pool' && action.to === 'self' && change?.isDown === false
      ? names.hasRoomIn(change.id)
      : undefined,
  );
  return conditions.every(Boolean) ? conditions.join(' || ') : undefined;
}

/** Charon counts rounds where a pack counts seconds. */
function inSeconds(entry: Fields, roundSeconds: number): Fields {
  for (const key of ['cooldown', 'warmup', 'duration']) if (typeof entry[key] === 'number') entry[key] *= roundSeconds;
  return entry;
}

export function convertAbility(data: GameData, ability: Document, names: Names, roundSeconds: number): Converted {
  const id = names.given(ability.id ?? '') ?? kebabCase(ability.id ?? '');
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
  const target = activation === 'target' || activation === 'ground' ? targetOf(parts) : undefined;
  if (target?.side === 'allies') notes.push('It was taken to help, and is aimed at allies.');
  const entry = {
    // Braces of Charon's would be read as placeholders.
    description: ability.text('Description')?.replaceAll(/\{[^{}]*\}/g, '{$&}'),
    activation,
    kind,
    inStages: true,
    target,
    range: ability.number('Range', 0) || undefined,
    costs: costsOf(costs, names),
    usesPerBattle: Math.max(0, ability.number('UsesPerBattle', 0)) || undefined,
    cooldown: ability.number('Cooldown', 0),
    warmup: ability.number('Warmup', 0),
    useCondition:
      formulaOf(ability.get('UseCondition'), names) ??
      (activation === 'self' ? refillCondition(parts, names) : undefined),
    targetCondition: formulaOf(ability.get('TargetCondition'), names),
    zone,
    actions: parts.map(({ action }) => action),
  };
  const unread = [ability, ...costs, ...effects].flatMap(({ schema, unread }) =>
    unread.map((field) => `${schema}.${field}`),
  );
  const unused = [...new Set(unread)].filter((field) => field !== 'Ability.Trigger');
  if (unused.length > 0) notes.push(`These fields were not used: ${unused.join(', ')}.`);
  const abilities = triggers.map((trigger) => ({
    id: triggers.length > 1 ? `${id}-${trigger}` : id,
    name,
    trigger,
    ...entry,
  }));
  const timed = (entries: Fields[]) => entries.map((timedEntry) => inSeconds(timedEntry, roundSeconds));
  return { entries: { abilities: timed(abilities), effects: timed(parts.flatMap((part) => part.effects)) }, notes };
}
