import { pow } from './pow.js';
import type { Program, Value } from './program.js';
import { didYouMean } from './suggest.js';
import type { Node } from './tree.js';

const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);
const between = (low: number, high: number, draw: number) => low + (high - low) * draw;

/** Each function with the fewest and the most arguments it takes. */
const FUNCTIONS = new Map<string, [run: string | ((...args: number[]) => number), fewest: number, most: number]>([
  ['min', ['Math.min', 2, Infinity]],
  ['max', ['Math.max', 2, Infinity]],
  ['abs', ['Math.abs', 1, 1]],
  ['floor', ['Math.floor', 1, 1]],
  ['ceil', ['Math.ceil', 1, 1]],
  ['round', ['Math.round', 1, 1]],
  ['trunc', ['Math.trunc', 1, 1]],
  ['sqrt', ['Math.sqrt', 1, 1]],
  ['clamp', [clamp, 3, 3]],
  ['pow', [pow, 2, 2]],
]);

function random(program: Program, at: number, args: string[]): Value {
  if (!program.scope.random) return program.report(at, 'random cannot be used here.');
  if (args.length !== 0 && args.length !== 2) return program.report(at, 'Write random() or random(low, high).');
  program.isRandom = true;
  const draw = `${program.capture(program.scope.random)}(c)`;
  return { type: 'number', code: args.length === 0 ? draw : `${program.capture(between)}(${args.join()},${draw})` };
}

function shape(program: Program, call: Node<'call'>, args: string[]): Value {
  const shapes = new Map(Object.entries(program.scope.shapes ?? {}));
  if (shapes.size === 0) return program.report(call.at, 'A shape cannot be used here.');
  const kind = call.name.slice('shape.'.length);
  const defaults = shapes.get(kind);
  if (!defaults)
    return program.report(call.at, `Unknown shape "${kind}". Choose from: ${[...shapes.keys()].join(', ')}.`);

  const parameters = Object.keys(defaults);
  const given = new Map<string, string | undefined>();
  for (const [index, { label, at }] of call.args.entries()) {
    const parameter = label ?? parameters[index];
    if (parameter === undefined || !parameters.includes(parameter)) {
      return program.report(
        at,
        `${call.name} takes ${parameters.join(', ') || 'no arguments'}.${didYouMean(label ?? '', parameters)}`,
      );
    }
    if (given.has(parameter)) return program.report(at, `"${parameter}" is given twice.`);
    given.set(parameter, args[index]);
  }
  for (const [parameter, fallback] of Object.entries(defaults)) {
    if (given.has(parameter)) continue;
    if (fallback === null) program.report(call.at, `${call.name} needs "${parameter}".`);
    given.set(parameter, String(fallback));
  }
  const fields = Array.from(given, ([parameter, code]) => `[${program.capture(parameter)}]:finite(${code})`);
  return { type: 'shape', code: `({kind:${program.capture(kind)},args:{${fields.join()}}})` };
}

/** A call of a function or a shape, given the code of its arguments. */
export function call(program: Program, node: Node<'call'>, args: string[]): Value {
  if (node.name.startsWith('shape.')) return shape(program, node, args);
  const name = node.name.replace(/^Math\./, '');
  const labelled = node.args.find(({ label }) => label !== null);
  if (labelled) program.report(labelled.at, 'Only shapes take named arguments.');
  if (name === 'random') return random(program, node.at, args);

  const binding = program.scope.names.get(node.name);
  if (binding && 'call' in binding) {
    if (args.length !== 1) return program.report(node.at, `${node.name} takes 1 argument, not ${args.length}.`);
    program.reads.add(node.name);
    return { type: 'number', code: `${program.capture(binding.call)}(c,${args[0]})` };
  }

  const known = FUNCTIONS.get(name);
  if (!known) {
    const names = [...FUNCTIONS.keys(), 'random'];
    const shapes = Object.keys(program.scope.shapes ?? {}).map((kind) => `shape.${kind}`);
    const own = [...program.scope.names.keys()].filter((key) => 'call' in (program.scope.names.get(key) ?? {}));
    const advice =
      didYouMean(name.replace(/^math\./i, ''), [...names, ...shapes, ...own]) || ` Choose from: ${names.join(', ')}.`;
    return program.report(node.at, `Unknown function "${node.name}".${advice}`);
  }
  const [run, fewest, most] = known;
  if (args.length < fewest || args.length > most) {
    const count = `${most > fewest ? 'at least ' : ''}${fewest} argument${fewest > 1 ? 's' : ''}`;
    return program.report(node.at, `${name} takes ${count}, not ${args.length}.`);
  }
  return { type: 'number', code: `${typeof run === 'string' ? run : program.capture(run)}(${args.join()})` };
}
