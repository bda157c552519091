export const FORMULA_LIMITS = { characters: 4000, depth: 100 } as const;

/** `line` and `column` count from 1 within the formula; `offset` counts from 0. */
export interface FormulaProblem {
  message: string;
  offset: number;
  line: number;
  column: number;
}

/** A formula that cannot be compiled, or whose result is not a finite number. */
export class FormulaError extends Error {
  override name = 'FormulaError';

  constructor(
    message: string,
    readonly problems: readonly FormulaProblem[] = [],
  ) {
    super(message);
  }
}

export function problemAt(text: string, offset: number, message: string): FormulaProblem {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  return { message, offset, line: lines.length, column: (lines.at(-1) ?? '').length + 1 };
}

/** Stops at a problem after which nothing more can be checked. */
export function refuse(text: string, offset: number, message: string): never {
  throw new FormulaError(message, [problemAt(text, offset, message)]);
}

export function refuseDepth(text: string, offset: number): never {
  refuse(text, offset, `A formula may nest or chain ${FORMULA_LIMITS.depth} deep at most. Split it with locals.`);
}
