// Works out what a formula can come to without running it, and notes the mistakes that show on the way.
import { type Expression, parseFormula, type Statement } from '#formula';
import { roundOffNoise } from '../../plain-values.js';
import {
  ANY,
  exactly,
  FUNCTIONS,
  isAlwaysTrue,
  isExactly,
  negated,
  not,
  OPERATORS,
  type Range,
  union,
} from './ranges.js';

export interface Analysis {
  range: Range;
  /** Whether it is written as a comparison, or the like. */
  isTest: boolean;
  /** The names that it reads, without its locals. */
  reads: Set<string>;
  /** What goes wrong whenever that part of it runs. */
  faults: string[];
  /** Comparisons whose answer is always the same. */
  warnings: string[];
}

type Binary = Extract<Expression, { kind: 'binary' }>;
type Locals = Map<string, Range>;

const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='];
const isTest = (node: Expression) =>
  (node.kind === 'binary' && [...COMPARISONS, '&&', '||'].includes(node.operator)) ||
  (node.kind === 'unary' && node.operator === '!');

function warningAbout(name: string, { min, max }: Range, limit: number): string | undefined {
  if (min === 0 && max === 1 && limit > 1 && limit <= 100)
    return `${name} runs from 0 to 1, and is compared with ${limit}. For ${limit}%, write ${roundOffNoise(limit / 100)}.`;
  if (limit > max) return `${name} is never above ${max}, and is compared with ${limit}.`;
  if (limit < min) return `${name} is never below ${min}, and is compared with ${limit}.`;
  if (/^(context\.)?[a-z]+[._]health$/i.test(name) && limit > 0 && limit < 1)
    return `${name} counts points, and is compared with ${limit}. For a share of max health, read ${name}_share.`;
  return undefined;
}

export function analyse(text: string, rangeOfName: (name: string) => Range): Analysis {
  const found: Analysis = { range: ANY, isTest: true, reads: new Set(), faults: [], warnings: [] };
  let result: Range | undefined;

  function compare(node: Expression, range: Range, other: Range, locals: Locals): void {
    const isRandom = node.kind === 'call' && node.name.endsWith('random') && node.args.length === 0;
    const name = isRandom ? 'random()' : node.kind === 'name' && !locals.has(node.name) && node.name;
    const warning = name && other.min === other.max && warningAbout(name, range, other.min);
    if (warning) found.warnings.push(warning);
  }

  function binary({ operator, left, right }: Binary, locals: Locals): Range {
    const [a, b] = [expression(left, locals), expression(right, locals)];
    if (operator === '%' && right.kind === 'unary') {
      found.faults.push('"%" gives a remainder here, and no percentage. For 25%, write 0.25.');
    } else if ((operator === '/' || operator === '%') && isExactly(b, 0)) {
      found.faults.push('This divides by zero.');
    } else if (COMPARISONS.includes(operator)) {
      compare(left, a, b, locals);
      compare(right, b, a, locals);
    }
    return OPERATORS[operator](a, b);
  }

  function expression(node: Expression, locals: Locals): Range {
    switch (node.kind) {
      case 'literal':
        return typeof node.value === 'string' ? ANY : exactly(Number(node.value));
      case 'name':
        if (!locals.has(node.name)) found.reads.add(node.name);
        return locals.get(node.name) ?? rangeOfName(node.name);
      case 'unary': {
        const operand = expression(node.operand, locals);
        return node.operator === '!' ? not(operand) : node.operator === '-' ? negated(operand) : operand;
      }
      case 'binary':
        return binary(node, locals);
      case 'choice': {
        const [test, yes, no] = [
          expression(node.test, locals),
          expression(node.yes, locals),
          expression(node.no, locals),
        ];
        return isAlwaysTrue(test) ? yes : isExactly(test, 0) ? no : union(yes, no);
      }
      case 'call': {
        const name = node.name.replace(/^Math\./, '');
        const args = node.args.map(({ value }) => expression(value, locals));
        if (name === 'sqrt' && args[0]!.max < 0) found.faults.push('This takes the root of a negative number.');
        if (name === 'clamp' && args[1]!.min > args[2]!.max)
          found.faults.push('Write clamp(value, low, high). Here low is above high, so it always gives high.');
        return FUNCTIONS.get(name)?.(args) ?? ANY;
      }
    }
  }

  function block(statements: Statement[], locals: Locals): void {
    for (const statement of statements) {
      if (statement.kind === 'assign') locals.set(statement.name, expression(statement.value, locals));
      else if (statement.kind === 'if') {
        expression(statement.test, locals);
        const [yes, no] = [new Map(locals), new Map(locals)];
        block(statement.yes, yes);
        block(statement.no, no);
        for (const name of [...yes.keys(), ...no.keys()])
          locals.set(name, union(yes.get(name) ?? ANY, no.get(name) ?? ANY));
      } else {
        const range = expression(statement.value, locals);
        result = union(result ?? range, range);
        found.isTest &&= isTest(statement.value);
      }
    }
  }

  block(parseFormula(text), new Map());
  return { ...found, range: result ?? ANY };
}
