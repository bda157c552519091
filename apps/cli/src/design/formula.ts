import seedrandom from 'seedrandom';
import { checkFormula, compileFormula, type Binding, type FormulaProblem } from '#formula';

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

function parseVariable(pair: string): [string, Binding<void>] {
  const [, name, value] = /^\s*([^=\s]+)\s*=\s*(.*?)\s*$/s.exec(pair) ?? [];
  if (name === undefined || value === undefined) throw new Error(`--var ${pair}: write name=value, such as armor=25.`);
  if (NUMBER.test(value) && Number.isFinite(Number(value))) return [name, { constant: Number(value) }];
  if (value === 'true' || value === 'false') return [name, { constant: value === 'true' }];
  if (/^[\p{L}_]/u.test(value)) return [name, { constant: value }];
  throw new Error(`--var ${pair}: "${value}" is not a finite number, true, false or a word.`);
}

function pointAt(text: string, { message, line, column }: FormulaProblem): string {
  const start = Math.max(0, column - 60);
  const excerpt = (text.split(/\r\n?|\n/)[line - 1] ?? '').slice(start, start + 100).replaceAll('\t', ' ');
  return `line ${line}, column ${column}: ${message}\n  ${excerpt}\n  ${'^'.padStart(column - start)}`;
}

/** Evaluates a formula over `name=value` pairs. */
export function evaluateFormula(text: string, pairs: string[], seed?: string): number | boolean {
  const scope = {
    names: new Map(pairs.map(parseVariable)),
    random: seed === undefined ? Math.random : seedrandom(seed),
  };
  const problems = checkFormula(text, scope);
  if (problems.length > 0) throw new Error(problems.map((problem) => pointAt(text, problem)).join('\n'));
  const run = compileFormula(text, scope);
  return run.isBoolean ? run() !== 0 : run();
}
