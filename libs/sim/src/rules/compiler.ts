import type { BattleFact, Scalable } from '#content';
import { compileCondition, compileFormula, type Binding, type Scope } from '#formula';
import type { Condition, BattleContext, Value } from '../core/context.js';
import { TICKS_PER_SECOND } from '../core/time.js';
import { areAllies } from '../core/unit.js';
import { distance } from '../core/geometry.js';
import type { Rules } from '../compile/rules.js';
import { bindUnitName } from './unit-names.js';

const FACTS = new Map<string, Binding<BattleContext>>(
  Object.entries({
    stacks: { path: ['stacks'] },
    amount: { path: ['amount'] },
    bounce: { path: ['bounce'] },
    distance: { read: (context) => distance(context.self, context.target) },
    time: { read: (context) => context.battle.now / TICKS_PER_SECOND },
    cover: { read: ({ battle, self, target }) => +battle.space.hasCover(battle, target, self) },
    is_blessed: { type: 'boolean', read: (context) => context.magic === 'blessed' },
    is_cursed: { type: 'boolean', read: (context) => context.magic === 'cursed' },
    is_ally: { type: 'boolean', read: (context) => areAllies(context.self, context.target) },
  } satisfies Record<BattleFact, Binding<BattleContext>>),
);

interface FormulaFacts {
  reads: ReadonlySet<string>;
  isRandom: boolean;
}

const CONSTANT: FormulaFacts = { reads: new Set(), isRandom: false };

/** What a compiled value depends on. */
export const factsOf = (value: Value): FormulaFacts => ('reads' in value ? (value as Value & FormulaFacts) : CONSTANT);

/** Compiles the formulas of one entry of a pack, and names that entry in their errors. */
export class Compiler {
  private readonly scope: Scope<BattleContext>;

  constructor(
    readonly rules: Rules,
    /** The entry's id, which the event log gives as the cause of what it does. */
    readonly cause: string,
  ) {
    this.scope = {
      names: { get: (name) => FACTS.get(name) ?? bindUnitName(rules, name), keys: () => FACTS.keys() },
      random: (context) => context.battle.random(),
    };
  }

  value(scalable: Scalable): Value {
    if (typeof scalable === 'string') return compileFormula(scalable, this.scope, this.label(scalable));
    const constant = Number(scalable);
    return () => constant;
  }

  condition(scalable: Scalable | undefined): Condition | undefined {
    if (typeof scalable === 'string') return compileCondition(scalable, this.scope, this.label(scalable));
    return scalable === undefined ? undefined : () => Boolean(scalable);
  }

  private label(text: string): string {
    return `The formula ${JSON.stringify(text.slice(0, 60))} in "${this.cause}"`;
  }
}
