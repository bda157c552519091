// Runs designers' formulas over a guild.
import { entriesIn, eventNames, factNames, type GuildFormula, HOUR_MS, type KERNEL_FACTS } from '#content';
import { type Binding, compileFormula, FormulaError } from '#formula';
import { log } from '#platform';
import { Problem } from '#protocol';
import { type GuildEvent, own } from '#server';
import type { Release } from '../releases/release.js';
import type { ReadContext } from './read-context.js';
import { amountHeld } from './refills.js';

export type FactValue = number | boolean | string;
type ReadFact = (guild: ReadContext, id: string) => FactValue;

interface Subject {
  readonly guild: ReadContext;
  readonly event: unknown;
}

const BLANK = { number: 0, boolean: false, string: '' };

const hoursOld = ({ now, state }: ReadContext) => Math.max(0, Math.floor((now - state.document.foundedAt) / HOUR_MS));

const KERNEL_READERS: Record<keyof typeof KERNEL_FACTS, ReadFact> = {
  age_days: (guild) => Math.floor(hoursOld(guild) / 24),
  age_hours: hoursOld,
  holdings: amountHeld,
  cleared: ({ state }, id) => state.document.cleared.includes(id),
  clears: ({ state }) => state.document.cleared.length,
  roster_size: ({ state }) => state.document.roster.length,
};

/** Reads a fact. Returns undefined if its plugin is not in the game. */
export const readFact = (guild: ReadContext, name: string, id = ''): FactValue | undefined =>
  own<ReadFact>(KERNEL_READERS, name)?.(guild, id) ?? guild.plugins.fact(guild, name, id);

/**
 * A formula may give no number for some guilds, as `100 / clears` does. It then counts as 0, since an error would also
 * fail everything else in the same list or for the same event. Each formula is logged once.
 */
function orZero(text: string, compile: () => (subject: Subject) => number): (subject: Subject) => number {
  let formula: ReturnType<typeof compile> | undefined;
  let isLogged = false;
  return (subject) => {
    try {
      return (formula ??= compile())(subject);
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      if (!isLogged)
        log.error({ err: error, formula: text, guild: subject.guild.id }, 'a formula failed, and counts as 0');
      isLogged = true;
      return 0;
    }
  };
}

/** A release's formulas, each compiled when it is first needed. */
class Formulas {
  private readonly facts;
  private readonly byEvent = new Map<string, Map<string, (subject: Subject) => number>>();

  constructor(private readonly release: Release) {
    this.facts = factNames(release.format.facts, (kind) => this.ids(kind));
  }

  get(text: string, event = '') {
    let compiled = this.byEvent.get(event);
    if (!compiled) this.byEvent.set(event, (compiled = new Map()));
    let formula = compiled.get(text);
    if (!formula) compiled.set(text, (formula = orZero(text, () => this.compile(text, event))));
    return formula;
  }

  private ids(kind: string) {
    return entriesIn(this.release.pack, kind).map(({ id }) => id);
  }

  private compile(text: string, event: string) {
    const fields = eventNames(own(this.release.format.events, event), (kind) => this.ids(kind));
    const get = (name: string): Binding<Subject> => {
      const [fact, field] = [this.facts.get(name), fields.get(name)];
      const type = (fact ?? field)?.type ?? 'number';
      if (fact) return { type, read: ({ guild }) => readFact(guild, fact.fact, fact.id) ?? BLANK[type] };
      if (field) return { type, read: (subject) => valueAt(subject.event, field.path) ?? BLANK[type] };
      // The release was checked with a plugin that the game no longer has.
      return { constant: 0 };
    };
    return compileFormula(text, { names: { get, keys: () => [] } });
  }
}

function valueAt(data: unknown, path: readonly string[]): FactValue | undefined {
  let value = data;
  for (const key of path) value = value ? own(value as Record<string, unknown>, key) : undefined;
  return value as FactValue | undefined;
}

const formulas = new WeakMap<Release, Formulas>();

export function evaluate(guild: ReadContext, formula: GuildFormula, event?: GuildEvent): number {
  if (typeof formula !== 'string') return Number(formula);
  let ofRelease = formulas.get(guild.release);
  if (!ofRelease) formulas.set(guild.release, (ofRelease = new Formulas(guild.release)));
  return ofRelease.get(formula, event?.name)({ guild, event: event?.data });
}

export const meets = (guild: ReadContext, condition: GuildFormula | undefined, event?: GuildEvent): boolean =>
  condition === undefined || evaluate(guild, condition, event) !== 0;

export function requireMet(guild: ReadContext, condition: GuildFormula | undefined, what: string): void {
  if (!meets(guild, condition)) throw new Problem('locked', `${what} requires: ${String(condition)}`);
}
