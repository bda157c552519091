import type { Program, Value } from './program.js';
import type { Binding } from './scope.js';
import { didYouMean } from './suggest.js';
import type { Node } from './tree.js';

export function literal(program: Program, value: number | boolean | string): Value {
  if (typeof value === 'string') return { type: 'string', code: program.capture(value) };
  if (typeof value === 'boolean') return { type: 'boolean', code: String(value), isTest: true };
  return { type: 'number', code: `(${value})` };
}

function bound(program: Program, binding: Exclude<Binding<never>, { call: unknown }>): Value {
  if ('constant' in binding) return literal(program, binding.constant);
  const { type = 'number', values } = binding;
  const step = (key: string | number) => `[${JSON.stringify(key)}]`;
  const code = 'path' in binding ? `c${binding.path.map(step).join('')}` : `${program.capture(binding.read)}(c)`;
  return type === 'boolean' ? { type, code: `(!!${code})`, isTest: true } : { type, code, values };
}

export function readScope(program: Program, name: string): Value | undefined {
  const binding = program.scope.names.get(name);
  if (!binding || 'call' in binding) return undefined;
  if (!('constant' in binding)) program.reads.add(name);
  return bound(program, binding);
}

export function readName(program: Program, { name, at }: Node<'name'>): Value {
  const local = program.locals.get(name);
  if (local && program.assigned.has(name)) return { ...local };
  const value = readScope(program, name);
  if (value) return local ? { ...local } : value;
  if (local) return program.report(at, `"${name}" is not set on every path to here. Set it before the "if".`);
  if (program.scope.names.get(name)) return program.report(at, `"${name}" is a function. Write ${name}(3), say.`);
  const known = [...program.locals.keys(), ...program.scope.names.keys(), 'true', 'false'];
  return program.report(at, `Unknown name "${name}".${didYouMean(name, known)}`);
}
