// Arithmetic on ranges: the least and the most that a result can be, given the same of its operands.
import type { Expression } from '#formula';

export interface Range {
  min: number;
  max: number;
}

export const ANY: Range = { min: -Infinity, max: Infinity };
export const SHARE: Range = { min: 0, max: 1 };
export const NOT_NEGATIVE: Range = { min: 0, max: Infinity };

export const exactly = (value: number): Range => ({ min: value, max: value });
export const isExactly = ({ min, max }: Range, value: number) => min === value && max === value;
export const union = (a: Range, b: Range): Range => ({ min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) });

const spanning = (...values: number[]): Range =>
  values.some(Number.isNaN) ? ANY : { min: Math.min(...values), max: Math.max(...values) };

const truth = (always: boolean, never: boolean) => (always ? exactly(1) : never ? exactly(0) : SHARE);
export const isAlwaysTrue = ({ min, max }: Range) => min > 0 || max < 0;
export const not = (range: Range) => truth(isExactly(range, 0), isAlwaysTrue(range));
export const negated = ({ min, max }: Range): Range => ({ min: -max, max: -min });

/** An infinite bound stands for a finite number, so zero times it is zero. */
const product = (a: number, b: number) => (a === 0 || b === 0 ? 0 : a * b);
const times = (a: Range, b: Range) =>
  spanning(product(a.min, b.min), product(a.min, b.max), product(a.max, b.min), product(a.max, b.max));
const plus = (a: Range, b: Range) => spanning(a.min + b.min, a.max + b.max);
const less = (a: Range, b: Range) => truth(a.max < b.min, a.min >= b.max);
const equal = (a: Range, b: Range) => truth(a.min === a.max && isExactly(b, a.min), a.max < b.min || b.max < a.min);

function divided(a: Range, b: Range): Range {
  if (!isAlwaysTrue(b)) return ANY;
  const { min, max } = times(a, spanning(1 / b.min, 1 / b.max));
  // Multiplying by a reciprocal may be a bit off the quotient, which a constant must not be.
  return min === max && b.min === b.max ? exactly(a.min / b.min) : { min, max };
}

export const OPERATORS: Record<Extract<Expression, { kind: 'binary' }>['operator'], (a: Range, b: Range) => Range> = {
  '+': plus,
  '-': (a, b) => plus(a, negated(b)),
  '*': times,
  '/': divided,
  '%': () => ANY,
  '<': less,
  '>': (a, b) => less(b, a),
  '<=': (a, b) => not(less(b, a)),
  '>=': (a, b) => not(less(a, b)),
  '==': equal,
  '!=': (a, b) => not(equal(a, b)),
  '&&': (a, b) => truth(isAlwaysTrue(a) && isAlwaysTrue(b), isExactly(a, 0) || isExactly(b, 0)),
  '||': (a, b) => truth(isAlwaysTrue(a) || isAlwaysTrue(b), isExactly(a, 0) && isExactly(b, 0)),
};

/** For a function that never falls as an argument rises. */
const rising =
  (apply: (...values: number[]) => number) =>
  (args: Range[]): Range =>
    spanning(apply(...args.map(({ min }) => min)), apply(...args.map(({ max }) => max)));

/** A function that is not here may give anything. */
export const FUNCTIONS = new Map<string, (args: Range[]) => Range>([
  ...(['min', 'max', 'floor', 'ceil', 'round', 'trunc', 'sqrt'] as const).map(
    (name) => [name, rising(Math[name])] as const,
  ),
  ['clamp', rising((value, low, high) => Math.min(Math.max(value, low), high))],
  ['abs', () => NOT_NEGATIVE],
  ['random', ([low, high]) => (low && high ? union(low, high) : SHARE)],
]);
