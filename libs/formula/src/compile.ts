import { parseFormula } from './parse.js';
import { FormulaError, type FormulaProblem } from './problems.js';
import { Program, TYPE_NAMES, type Value } from './program.js';
import type { Scope, Shape } from './scope.js';
import { block } from './statements.js';

export type ResultKind = 'number' | 'condition' | 'shape';

export interface Formula<Context, Result = number> {
  (context: Context): Result;
  /** The names it reads from the context. With none, and not random, its result is a constant. */
  readonly reads: ReadonlySet<string>;
  readonly isRandom: boolean;
  /** Whether it is written to give true or false, which as numbers are 1 and 0. */
  readonly isBoolean: boolean;
}

function resultCode(program: Program, kind: ResultKind, value: Value, at: number): string {
  if (kind === 'shape') {
    if (value.type !== 'shape' && value.type !== 'unknown')
      program.report(at, `Expected a shape, not ${TYPE_NAMES[value.type]}.`);
    return value.code;
  }
  if (kind === 'condition' && value.isTest) return value.code;
  // x - x is 0 only for a finite x, and adding 0 turns -0 into 0.
  const finite = `(r=${program.asNumber(value, at)},r-r===0?r+0:finite(r))`;
  return kind === 'condition' ? `${finite}!==0` : finite;
}

function translate(text: string, scope: Scope<never>, kind: ResultKind) {
  const program = new Program(text, scope);
  let isBoolean = true;
  let code = '';
  try {
    const statements = parseFormula(text);
    const body = block(program, statements, true, (value, at) => {
      isBoolean &&= value.type === 'boolean';
      return resultCode(program, kind, value, at);
    });
    const last = statements.at(-1);
    if (!last) program.report(0, 'The formula is empty.');
    else if (!body.returns) program.report(last.at, 'The formula can end without a result. End it with a value.');
    code = `let r;${program.declarations.join('')}${body.code}`;
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    program.problems.push(...error.problems);
  }
  program.problems.sort((a, b) => a.offset - b.offset);
  return { program, code, isBoolean };
}

/** Every problem of a formula, in order; none means that it compiles. */
export function checkFormula<Context>(
  text: string,
  scope: Scope<Context>,
  kind: ResultKind = 'number',
): FormulaProblem[] {
  return translate(text, scope, kind).program.problems;
}

function compiler<Result>(kind: ResultKind) {
  return <Context>(
    text: string,
    scope: Scope<Context>,
    name = `Formula ${JSON.stringify(text.slice(0, 60))}`,
  ): Formula<Context, Result> => {
    const { program, code, isBoolean } = translate(text, scope, kind);
    const { problems, captured, reads, isRandom } = program;
    if (problems.length > 0) {
      const lines = problems.map(({ line, column, message }) => `${name}, line ${line}, column ${column}: ${message}`);
      throw new FormulaError(lines.join('\n'), problems);
    }
    const finite = (value: number) => {
      if (Number.isFinite(value)) return value + 0;
      throw new FormulaError(
        `${name} gave ${value}, which is not a finite number. Look for a division by zero, a root of a negative number or an overflow.`,
      );
    };
    // oxlint-disable-next-line typescript/no-implied-eval -- The source holds none of the author's text.
    const link = new Function(
      'finite',
      ...captured.map((_, index) => `k${index}`),
      `"use strict";return(c)=>{${code}}`,
    );
    const run = link(finite, ...captured) as (context: Context) => Result;
    return Object.assign(run, { reads, isRandom, isBoolean });
  };
}

/** Compiles a formula that gives a finite number. The third argument names it in errors. */
export const compileFormula = compiler<number>('number');
/** Compiles a formula that gives true or false; any number but 0 counts as true. */
export const compileCondition = compiler<boolean>('condition');
/** Compiles a formula that gives one of the scope's shapes. */
export const compileShape = compiler<Shape>('shape');
