import { type Binding, checkFormula, type FormulaProblem } from '#formula';
import { eventNames, factNames } from '../guild-names.js';
import type { Known } from '../schema/known.js';
import type { PackFormat } from '../stored/stored-pack.js';

/** Checks formulas over a guild against the facts and events of a game, and the ids of a pack. */
export function guildFormulaCheck(
  { facts, events }: Pick<PackFormat, 'facts' | 'events'>,
  ids: Known['ids'],
  choicesOf: (all: Iterable<string>) => Iterable<string>,
): (text: string, event?: string) => FormulaProblem[] {
  let ofGuild: ReturnType<typeof factNames> | undefined;
  const ofEvents = new Map<string, ReturnType<typeof eventNames>>();
  return (text, event = '') => {
    const guild = (ofGuild ??= factNames(facts, ids));
    const heard = ofEvents.get(event) ?? eventNames(Object.hasOwn(events, event) ? events[event] : undefined, ids);
    ofEvents.set(event, heard);
    const get = (name: string): Binding<never> | undefined => {
      const found = heard.get(name) ?? guild.get(name);
      return found && { type: found.type, values: heard.get(name)?.values, path: [] };
    };
    function* keys() {
      yield* heard.keys();
      yield* guild.keys();
    }
    return checkFormula(text, { names: { get, keys: () => choicesOf(keys()) } });
  };
}
