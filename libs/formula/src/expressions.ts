import { call } from './calls.js';
import { literal, readName } from './names.js';
import { stored, type Program, type Value } from './program.js';
import { didYouMean } from './suggest.js';
import type { Expression, Node } from './tree.js';

const number = (program: Program, node: Expression) => program.asNumber(expression(program, node), node.at);
export const test = (program: Program, node: Expression) => program.asTest(expression(program, node), node.at);
const verdict = (code: string): Value => ({ type: 'boolean', code: `(${code})`, isTest: true });

function checkSpelling(program: Program, node: Expression, { values }: Value): void {
  if (!values || node.kind !== 'literal' || typeof node.value !== 'string' || values.includes(node.value)) return;
  const advice = didYouMean(node.value, values) || ` Choose from: ${values.join(', ')}.`;
  program.report(node.at, `This is never "${node.value}".${advice}`);
}

function equality(program: Program, node: Node<'binary'>): Value {
  const left = expression(program, node.left);
  const right = expression(program, node.right);
  const types = [left.type, right.type];
  if (types.includes('shape')) return program.report(node.at, 'Shapes cannot be compared.');
  if (types.includes('string') && left.type !== right.type && !types.includes('unknown')) {
    return program.report(node.at, 'Text can be compared only with text.');
  }
  checkSpelling(program, node.left, right);
  checkSpelling(program, node.right, left);
  return verdict(`${stored(left)}${node.operator}=${stored(right)}`);
}

function binary(program: Program, node: Node<'binary'>): Value {
  const { operator, left, right } = node;
  if (operator === '==' || operator === '!=') return equality(program, node);
  if (operator === '&&' || operator === '||') return verdict(test(program, left) + operator + test(program, right));
  const code = number(program, left) + operator + number(program, right);
  return '+-*/%'.includes(operator) ? { type: 'number', code: `(${code})` } : verdict(code);
}

function choice(program: Program, node: Node<'choice'>): Value {
  const condition = test(program, node.test);
  const yes = expression(program, node.yes);
  const no = expression(program, node.no);
  return { type: program.either(yes.type, no.type, node.no.at), code: `(${condition}?${stored(yes)}:${stored(no)})` };
}

/** Checks an expression, and gives its type and its JavaScript. */
export function expression(program: Program, node: Expression): Value {
  return program.nested(node.at, () => {
    switch (node.kind) {
      case 'literal':
        return node.value === Infinity
          ? program.report(node.at, 'This number is too large.')
          : literal(program, node.value);
      case 'name':
        return readName(program, node);
      case 'unary':
        if (node.operator === '!') return verdict(`!${test(program, node.operand)}`);
        return { type: 'number', code: `(${node.operator}${number(program, node.operand)})` };
      case 'binary':
        return binary(program, node);
      case 'choice':
        return choice(program, node);
      case 'call':
        return call(
          program,
          node,
          node.args.map(({ value }) => number(program, value)),
        );
    }
  });
}
