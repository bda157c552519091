import { type Binding, checkFormula, FORMULA_LIMITS, type FormulaProblem, problemAt } from '#formula';
import { eventNames, type FactName, factNames } from '../guild-names.js';
import type { Known } from '../schema/known.js';
import type { PackFormat } from '../stored/stored-pack.js';

/** Text in quotes, or a name with each `-` and word that follows it without a space. */
const HYPHENATED = /"[^"]*"|'[^']*'|[A-Za-z_][\w.]*(?:-\w+)*/g;

/**
 * Finds an id that is written with its `-`. That must come before the formula is read, since `cleared.cave-2` is a sound
 * subtraction in a pack that also has `cave`.
 */
function* hyphenatedNames(text: string, isName: (name: string) => boolean): Generator<FormulaProblem> {
  for (const { 0: written, index } of text.matchAll(HYPHENATED)) {
    for (const parts = written.split('-'); parts.length > 1; parts.pop()) {
      if (!isName(parts.join('_'))) continue;
      yield problemAt(text, index, `A formula reads "-" as a minus. Write "${parts.join('_')}".`);
      break;
    }
  }
}

/** Checks formulas over a guild against the facts and events of a game, and the ids of a pack. */
export function guildFormulaCheck(
  { facts, events }: Pick<PackFormat, 'facts' | 'events'>,
  ids: Known['ids'],
  choicesOf: (all: Iterable<string>) => Iterable<string>,
  idsIn: (kind: string, id: string, list: string) => string[],
): (text: string, event?: string) => FormulaProblem[] {
  let ofGuild: ReturnType<typeof factNames> | undefined;
  const ofEvents = new Map<string, ReturnType<typeof eventNames>>();
  const valuesOf = (name: FactName | undefined) => {
    const { of, oneOf } = (name && facts[name.fact]) ?? {};
    return of && oneOf ? [...idsIn(of, name!.id, oneOf), ''] : undefined;
  };
  return (text, event = '') => {
    const guild = (ofGuild ??= factNames(facts, ids));
    const heard = ofEvents.get(event) ?? eventNames(Object.hasOwn(events, event) ? events[event] : undefined, ids);
    ofEvents.set(event, heard);
    const get = (name: string): Binding<never> | undefined => {
      const found = heard.get(name) ?? guild.get(name);
      return found && { type: found.type, values: heard.get(name)?.values ?? valuesOf(guild.get(name)), path: [] };
    };
    function* keys() {
      yield* heard.keys();
      yield* guild.keys();
    }
    const isWithinLimit = text.length <= FORMULA_LIMITS.characters;
    const misspelt = isWithinLimit ? [...hyphenatedNames(text, (name) => get(name) !== undefined)] : [];
    if (misspelt.length > 0) return misspelt;
    return checkFormula(text, { names: { get, keys: () => choicesOf(keys()) } });
  };
}
