import { FORMULA_LIMITS, problemAt, refuseDepth, type FormulaProblem } from './problems.js';
import type { Scope, ValueType } from './scope.js';

/** A checked expression as JavaScript. A boolean's code gives 1 or 0, unless `isTest` says true or false. */
export interface Value {
  /** `unknown` follows a reported problem, and fits anywhere so that one mistake is reported once. */
  type: ValueType | 'shape' | 'unknown';
  code: string;
  isTest?: boolean;
  /** The strings that it can be, where they are known. */
  values?: readonly string[];
}

export const TYPE_NAMES = {
  number: 'a number',
  boolean: 'true or false',
  string: 'text',
  shape: 'a shape',
  unknown: 'a value',
};

const isNumeric = (type: Value['type']) => type === 'number' || type === 'boolean';

export const stored = ({ code, isTest }: Value) => (isTest ? `(${code}?1:0)` : code);

/** What is gathered while one formula is checked and turned into JavaScript. */
export class Program {
  readonly problems: FormulaProblem[] = [];
  readonly reads = new Set<string>();
  readonly locals = new Map<string, Value>();
  /** The locals that have a value on every path to the statement at hand. */
  assigned = new Set<string>();
  readonly declarations: string[] = [];
  /** Strings and functions reach the generated code as arguments, never as source. */
  readonly captured: unknown[] = [];
  isRandom = false;
  #depth = 0;

  constructor(
    readonly text: string,
    readonly scope: Scope<never>,
  ) {}

  report(at: number, message: string): Value {
    this.problems.push(problemAt(this.text, at, message));
    return { type: 'unknown', code: '0' };
  }

  capture(value: unknown): string {
    if (!this.captured.includes(value)) this.captured.push(value);
    return `k${this.captured.indexOf(value)}`;
  }

  nested<T>(at: number, visit: () => T): T {
    if (++this.#depth > FORMULA_LIMITS.depth) refuseDepth(this.text, at);
    const result = visit();
    this.#depth--;
    return result;
  }

  asNumber(value: Value, at: number): string {
    if (value.type === 'string' || value.type === 'shape')
      this.report(at, `Expected a number, not ${TYPE_NAMES[value.type]}.`);
    return stored(value);
  }

  asTest(value: Value, at: number): string {
    return value.isTest ? value.code : `(${this.asNumber(value, at)}!==0)`;
  }

  /** The type of something that is either of two values. */
  either(a: Value['type'], b: Value['type'], at: number): Value['type'] {
    if (a === b || b === 'unknown') return a;
    if (a === 'unknown') return b;
    if (isNumeric(a) && isNumeric(b)) return 'number';
    return this.report(at, `This is ${TYPE_NAMES[b]} here, but ${TYPE_NAMES[a]} elsewhere.`).type;
  }
}
