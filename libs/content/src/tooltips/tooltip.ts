import { LRUCache } from 'lru-cache';
import { type Binding, compileFormula, FormulaError, type Scope } from '#formula';
import { parseUnitName } from '#mechanics';
import { BATTLE_FACTS, UNIT_FUNCTIONS } from '../formula-names.js';
import type { Pack } from '../kinds.js';
import { type BadPlaceholder, parseTooltip, type Placeholder } from './placeholders.js';

/** What formulas read as `self.MEMBER`. */
export type Caster = (member: string) => number;

interface Reading {
  readonly self: Caster;
  /** The name that is taken as one higher. */
  readonly raised?: string;
}

const UNKNOWN = '?';

/** Gives one name to the several spellings of a unit's member. */
function spelling(name: string): string {
  const unit = parseUnitName(name);
  return unit ? `${unit.who}.${unit.member}` : name;
}

/** Outside a battle there is no target, no time and no chance: those count as 0, and dice show one half. */
function bind(name: string): Binding<Reading> | undefined {
  const unit = parseUnitName(name);
  if (!unit && !Object.hasOwn(BATTLE_FACTS, name)) return undefined;
  if (unit && Object.hasOwn(UNIT_FUNCTIONS, unit.member)) return { call: () => 0 };
  const spelt = spelling(name);
  const read = ({ self, raised }: Reading) =>
    (unit?.who === 'self' ? self(unit.member) : +(name === 'stacks')) + +(spelt === raised);
  return name.startsWith('is_') || unit?.member.startsWith('has.') ? { type: 'boolean', read } : { read };
}

const SCOPE: Scope<Reading> = { names: { get: bind, keys: () => [] }, random: () => 0.5 };

/** Many descriptions show the same number, and each is checked again with every overlay. */
const formulas = new LRUCache<string, ReturnType<typeof compileFormula<Reading>>>({
  max: 2000,
  memoMethod: (text) => compileFormula(text, SCOPE),
});

function compileNumber(placeholder: Placeholder): ((self: Caster) => number) | BadPlaceholder {
  const { source, value, isCooldown, per, isNegated } = placeholder;
  try {
    const formula = formulas.memo(String(value));
    const raised = per && spelling(per);
    if (raised && ![...formula.reads].map(spelling).includes(raised))
      return { source, fault: `"${value}" does not read "${per}".` };
    return (self) => {
      const number = raised ? formula({ self, raised }) - formula({ self }) : formula({ self });
      return number * (isCooldown ? self('cooldown_duration') : 1) * (isNegated ? -1 : 1) + 0;
    };
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    return { source, fault: `"${value}" is neither a number nor a formula.` };
  }
}

/** Writes numbers as a language does. */
export class NumberStyle {
  private readonly formats: Intl.NumberFormat[];

  constructor(language: string) {
    // A pack may name a locale as it likes, and `Intl` throws on what is no language tag.
    const tags = [/^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?(?=-|$)/i.exec(language)?.[0] ?? [], 'en'].flat();
    const options: Intl.NumberFormatOptions[] = [
      { maximumFractionDigits: 2 },
      { maximumFractionDigits: 0 },
      { style: 'percent', maximumFractionDigits: 1 },
    ];
    this.formats = options.map((one) => new Intl.NumberFormat(tags, one));
  }

  /** A fraction of a large amount tells a player nothing. */
  write(number: number, isPercent: boolean): string {
    return this.formats[isPercent ? 2 : +(Math.abs(number) >= 10)]!.format(number);
  }
}

/** A description, compiled. A placeholder with a fault stays as it was written, as in a release from before them. */
export class Tooltip {
  readonly faults: BadPlaceholder[] = [];
  private readonly parts: (string | (Placeholder & { number: (self: Caster) => number }))[];

  constructor(pack: Pack, entry: { id: string }, text: string) {
    this.parts = parseTooltip(pack, entry, text).map((part) => {
      if (typeof part === 'string') return part;
      const number = 'fault' in part ? part : compileNumber(part);
      if (typeof number === 'function') return { ...(part as Placeholder), number };
      this.faults.push(number);
      return part.source;
    });
  }

  /** `unknown` is told of each placeholder that has no value for this caster, such as a share of the target's health. */
  write(self: Caster, style: NumberStyle, unknown?: (source: string) => void): string {
    const written = this.parts.map((part) => {
      if (typeof part === 'string') return part;
      try {
        return style.write(part.number(self), part.isPercent);
      } catch (error) {
        if (!(error instanceof FormulaError)) throw error;
        unknown?.(part.source);
        return UNKNOWN;
      }
    });
    return written.join('');
  }
}

/** A caster at full health with these attributes. Any other of the pack's has its default. */
export function casterOf(pack: Pack, attributes: Readonly<Record<string, number>> = {}): Caster {
  return (member) => {
    const id = member === 'health' ? 'max_health' : member;
    if (Object.hasOwn(attributes, id)) return attributes[id]!;
    return (
      pack.attributes.find((attribute) => attribute.id === id)?.default ?? +(id === 'health_share' || id === 'allies')
    );
  };
}
