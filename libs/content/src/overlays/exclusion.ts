// Whether one guild can have two overlays at once. Where that cannot be ruled out, it is taken to be possible.
import { type Expression, parseFormula } from '#formula';
import { nextPeriod, periodAt } from '../calendar/periods.js';
import type { Calendar } from '../schema/calendar.js';
import type { Overlay } from '../schema/overlays.js';

/** A check must not depend on the day on which it runs, so calendars that recur are compared from a fixed time. */
const COMPARED_FROM = Date.UTC(2025, 0);
const PERIODS_COMPARED = 200;

type Value = number | boolean | string;

/** A comparison of a name with a constant. */
interface Test {
  readonly name: string;
  readonly operator: keyof typeof OPERATORS;
  readonly value: Value;
}

const OPERATORS = {
  '==': { negated: '!=', mirrored: '==', holds: (a: Value, b: Value) => a === b },
  '!=': { negated: '==', mirrored: '!=', holds: (a: Value, b: Value) => a !== b },
  '<': { negated: '>=', mirrored: '>', holds: (a: Value, b: Value) => a < b },
  '<=': { negated: '>', mirrored: '>=', holds: (a: Value, b: Value) => a <= b },
  '>': { negated: '<=', mirrored: '<', holds: (a: Value, b: Value) => a > b },
  '>=': { negated: '<', mirrored: '<=', holds: (a: Value, b: Value) => a >= b },
} as const;

/** Tests that all hold whenever the expression has this truth value. */
function impliedBy(expression: Expression, isTrue: boolean): Test[] {
  if (expression.kind === 'name') return [{ name: expression.name, operator: isTrue ? '!=' : '==', value: 0 }];
  if (expression.kind === 'unary' && expression.operator === '!') return impliedBy(expression.operand, !isTrue);
  if (expression.kind !== 'binary') return [];
  const { operator, left, right } = expression;
  if (operator === (isTrue ? '&&' : '||')) return [...impliedBy(left, isTrue), ...impliedBy(right, isTrue)];
  if (!(operator in OPERATORS)) return [];
  const written = operator as Test['operator'];
  const [name, constant, asked] =
    left.kind === 'name' ? [left, right, written] : [right, left, OPERATORS[written].mirrored];
  if (name.kind !== 'name' || constant.kind !== 'literal') return [];
  const value = typeof constant.value === 'boolean' ? Number(constant.value) : constant.value;
  return [{ name: name.name, operator: isTrue ? asked : OPERATORS[asked].negated, value }];
}

function testsOf({ requires }: Overlay): Test[] {
  const [only, ...more] = typeof requires === 'string' ? parseFormula(requires) : [];
  return only?.kind === 'result' && more.length === 0 ? impliedBy(only.value, true) : [];
}

/** If any value passes both, then one of the constants does, or one between or beyond them. */
function contradict(one: Test, other: Test): boolean {
  if (one.name !== other.name) return false;
  const [a, b] = [one.value, other.value];
  const others = typeof a === 'number' && typeof b === 'number' ? [(a + b) / 2, -Infinity, Infinity] : [`${a} ${b}`];
  const passes = (candidate: Value) =>
    [one, other].every(({ operator, value }) => OPERATORS[operator].holds(candidate, value));
  return ![a, b, ...others].some(passes);
}

function calendarsMeet(one: Calendar | undefined, other: Calendar | undefined): boolean {
  if (!one || !other) return true;
  let time = COMPARED_FROM;
  for (let steps = 0; steps < PERIODS_COMPARED; steps++) {
    const [a, b] = [one, other].map((calendar) => periodAt(calendar, time) ?? nextPeriod(calendar, time));
    if (!a || !b) return false;
    if (a.start < b.end && b.start < a.end) return true;
    time = Math.max(a.start, b.start);
  }
  return false;
}

export function canRunTogether(one: Overlay, other: Overlay): boolean {
  if (one.requires === false || other.requires === false) return false;
  const tests = testsOf(other);
  if (testsOf(one).some((test) => tests.some((rival) => contradict(test, rival)))) return false;
  return calendarsMeet(one.calendar, other.calendar);
}

/**
 * Makes groups of compatible items, so that each compatible pair shares some group. A few groups thus stand for all
 * combinations, and never more than there are pairs.
 */
export function coverPairs<Item>(items: readonly Item[], areCompatible: (a: Item, b: Item) => boolean): Item[][] {
  const groups: Item[][] = [];
  const isCovered = (a: Item, b: Item) => groups.some((group) => group.includes(a) && group.includes(b));
  items.forEach((a, place) => {
    for (const b of items.slice(place + 1)) {
      if (isCovered(a, b) || !areCompatible(a, b)) continue;
      const group = [a, b];
      // Those that `a` has not met come first, so that each group covers many new pairs.
      for (const next of items.toSorted((x, y) => Number(isCovered(a, x)) - Number(isCovered(a, y)))) {
        if (!group.includes(next) && group.every((member) => areCompatible(member, next))) group.push(next);
      }
      groups.push(items.filter((item) => group.includes(item)));
    }
  });
  return groups;
}
