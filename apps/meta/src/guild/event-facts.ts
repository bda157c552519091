// The facts that observers get with each of a guild's events, such as its arms of experiments.
import { entriesIn } from '#content';
import type { ObservedEvent } from '#server';
import { type FactValue, readFact } from './conditions.js';
import type { ReadContext } from './read-context.js';

/** Returns undefined if no such fact has a value. */
export function factsForEvents(guild: ReadContext): ObservedEvent['facts'] {
  const { document } = guild.state;
  if (document.deletedAt !== null) return undefined;
  const { format, pack } = guild.release;
  let facts: Record<string, FactValue | Record<string, FactValue>> | undefined;
  for (const name in format.facts) {
    const { of, onEvents } = format.facts[name]!;
    if (!onEvents) continue;
    for (const { id } of of === undefined ? [{ id: '' }] : entriesIn(pack, of)) {
      const value = readFact(guild, name, id);
      if (value) (facts ??= {})[name] = of === undefined ? value : { ...(facts[name] as object), [id]: value };
    }
  }
  return facts;
}
