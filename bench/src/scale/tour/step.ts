import { randomInt } from 'node:crypto';
import type { Input, OperationName, Output } from '#client';

export interface StepOptions {
  /** Tells it from another step of the same operation. */
  readonly note?: string;
  /** Which players call it; all by default. */
  readonly by?: (n: number) => boolean;
}

/** Player `n` calls with `input(n)`. Gives each one's answer. */
export type Step = <Name extends OperationName>(
  name: Name,
  input?: Input<Name> | ((n: number) => Input<Name>),
  options?: StepOptions,
) => Promise<Output<Name>[]>;

/** Players go in pairs, and the first of each leads. */
export const [FIRST, SECOND] = [{ by: (n: number) => n % 2 === 0 }, { by: (n: number) => n % 2 === 1 }];
export const firstOf = (n: number) => n - (n % 2);

/** Of digits, since the word filter now and then reads a rude word in random letters. */
export const newName = () => `No ${randomInt(2 ** 47)}`;
