import { isRecord } from '../plain-values.js';
import type { Fields } from './game-data.js';
import { Unconvertible } from './unconvertible.js';

/** A formula's text, and whether C# would take it as an integer. */
export interface Term {
  text: string;
  isInteger: boolean;
}

/** Gives what a member of `context.Self` or `context.Target` is called here. */
export type ReadMember = (who: 'self' | 'target', path: string[]) => Term;

const OPERATORS = new Map(
  Object.entries({
    Add: '+',
    Subtract: '-',
    Multiply: '*',
    Divide: '/',
    Modulo: '%',
    Equal: '==',
    NotEqual: '!=',
    LessThan: '<',
    LessThanOrEqual: '<=',
    GreaterThan: '>',
    GreaterThanOrEqual: '>=',
    AndAlso: '&&',
    OrElse: '||',
  }),
);
const PREFIXES = new Map(Object.entries({ Negate: '-', UnaryPlus: '+', Not: '!' }));
const WRAPPERS = ['Group', 'CheckedScope', 'UncheckedScope'];
const PARTICIPANTS = new Map<string, 'self' | 'target'>([
  ['Self', 'self'],
  ['Source', 'self'],
  ['Target', 'target'],
]);
const FUNCTIONS = new Map(
  Object.entries({
    Min: 'min',
    Max: 'max',
    Abs: 'abs',
    Clamp: 'clamp',
    Floor: 'floor',
    Ceiling: 'ceil',
    Round: 'round',
    Truncate: 'trunc',
    Sqrt: 'sqrt',
    Pow: 'pow',
  }),
);
const INTEGER_TYPE = /^(u?int\d*|u?long|u?short|s?byte)$/i;
const FRACTION_TYPE = /^(single|double|float|decimal)$/i;

export const isTree = (value: unknown): value is Fields => isRecord(value) && typeof value.expressionType === 'string';

/** The names of `a.b.c`, if a node is just that. */
function pathOf(node: unknown): string[] | undefined {
  if (typeof node === 'string') return node.split('.');
  if (!isTree(node) || !['MemberResolve', 'PropertyOrField', 'TypeRef'].includes(node.expressionType as string))
    return undefined;
  const before = node.expression ? pathOf(node.expression) : [];
  return before && [...before, ...String(node.name ?? node.propertyOrFieldName).split('.')];
}

const typeOf = (node: Fields) => pathOf(node.type)?.at(-1) ?? '';
const bare = ({ text }: Term) => (text.startsWith('(') ? text.slice(1, -1) : text);

function constant(node: Fields): Term {
  const text = String(node.value).toLowerCase();
  if (/^(true|false)$/.test(text)) return { text, isInteger: false };
  const isInteger = INTEGER_TYPE.test(typeOf(node));
  if ((!isInteger && !FRACTION_TYPE.test(typeOf(node))) || !Number.isFinite(Number(text))) {
    throw new Unconvertible(
      `The constant ${JSON.stringify(node.value ?? null)} is not a number, and a unit's members are.`,
    );
  }
  return { text: Number(text) < 0 ? `(${Number(text)})` : String(Number(text)), isInteger };
}

function member(path: string[], read: ReadMember): Term {
  const [root, owner = '', ...rest] = path;
  const who = PARTICIPANTS.get(owner);
  if (root === 'context' && who && rest.length > 0) return read(who, rest);
  throw new Unconvertible(
    `A battle has no "${path.join('.')}"; it offers the members of context.Self and context.Target.`,
  );
}

function call(node: Fields, read: ReadMember): Term {
  const path = pathOf(node.expression) ?? [];
  const [owner = '', name = ''] = path.slice(-2);
  const known = /^Math[fF]?$/.test(owner) ? FUNCTIONS.get(name) : undefined;
  if (known === undefined && owner !== 'shape')
    throw new Unconvertible(`It calls "${path.join('.')}", which is code of the game's own.`);
  const args = Object.entries(isRecord(node.arguments) ? node.arguments : {}).map(([label, tree]) => ({
    label,
    term: convert(tree, read),
  }));
  const list = args
    .map(({ label, term }) => (known || /^\d+$/.test(label) ? '' : `${label}: `) + bare(term))
    .join(', ');
  const isInteger = /^(Min|Max|Abs|Clamp)$/.test(name) && args.every(({ term }) => term.isInteger);
  return { text: `${known ?? `shape.${name}`}(${list})`, isInteger };
}

/** Any term with an operator comes in brackets, and no other begins with one. */
function convert(node: unknown, read: ReadMember): Term {
  if (!isTree(node)) throw new Unconvertible('Its tree lacks a node.');
  const type = (node.expressionType as string).replace(/Checked$/, '');
  const part = (name: string) => convert(node[name], read);
  const path = pathOf(node);
  if (path) return member(path, read);
  if (type === 'Constant') return constant(node);
  if (type === 'Invoke') return call(node, read);
  if (WRAPPERS.includes(type)) return part('expression');
  if (PREFIXES.has(type)) {
    const { text, isInteger } = part('expression');
    return { text: `(${PREFIXES.get(type)}${text})`, isInteger };
  }
  if (type === 'Convert' && (INTEGER_TYPE.test(typeOf(node)) || FRACTION_TYPE.test(typeOf(node)))) {
    const [inner, isInteger] = [part('expression'), INTEGER_TYPE.test(typeOf(node))];
    return { text: isInteger && !inner.isInteger ? `trunc(${bare(inner)})` : inner.text, isInteger };
  }
  if (type === 'Condition') {
    const [test, yes, no] = [part('test'), part('ifTrue'), part('ifFalse')];
    return { text: `(${test.text} ? ${yes.text} : ${no.text})`, isInteger: yes.isInteger && no.isInteger };
  }
  if (type !== 'Power' && !OPERATORS.has(type))
    throw new Unconvertible(`Formulas here have nothing like its ${type} node.`);
  const [left, right] = [part('left'), part('right')];
  const isInteger = left.isInteger && right.isInteger;
  if (type === 'Power') return { text: `pow(${bare(left)}, ${bare(right)})`, isInteger };
  return {
    text: `${type === 'Divide' && isInteger ? 'trunc' : ''}(${left.text} ${OPERATORS.get(type)} ${right.text})`,
    isInteger,
  };
}

/** Turns a syntax tree, a number or plain text into a formula of a pack. */
export function convertFormula(value: unknown, read: ReadMember): string {
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  if (typeof value !== 'string') return bare(convert(value, read));
  if (value.includes('/'))
    throw new Unconvertible('It is text, in which a division may or may not truncate. Save it in Charon as a formula.');
  return value.replace(/\bcontext(?:\??\.\w+)+/g, (name) => member(name.split(/\??\./), read).text);
}
