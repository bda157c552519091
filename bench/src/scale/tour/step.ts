import { randomInt } from 'node:crypto';
import type { Input, OperationName, Output } from '#client';
import type { Services } from '../../stand-ins/outside.js';

export interface StepOptions {
  /** Tells it from another step of the same operation. */
  readonly note?: string;
  /** Which players call it, or for which an operator does; all by default. */
  readonly by?: (n: number) => boolean;
  /** Why it is no ordinary call, and so may cost more than three of the floor's writes. */
  readonly heavy?: string;
  /** It begins a battle, whose end it waits for. */
  readonly fights?: boolean;
  /** For an operator's call: the token with which it is made, if not the first operator's. */
  readonly token?: (n: number) => string;
}

type PlayerCall<Result extends 'outputs' | 'nothing'> = <Name extends OperationName>(
  name: Name,
  input?: Input<Name> | ((n: number) => Input<Name>),
  options?: StepOptions,
) => Promise<Result extends 'outputs' ? Output<Name>[] : void>;

type Fields = Record<string, unknown>;

/** One party of players on its way. Each call is made for player `n` with `input(n)`. */
export interface Tour {
  readonly guildIds: string[];
  /** The folder of the game's pack. */
  readonly pack: string;
  readonly services: Services;
  /** Gives each one's answer. */
  readonly step: PlayerCall<'outputs'>;
  /** For a read that no later step needs. It is repeated for a steadier figure, and a filter may skip it. */
  readonly read: PlayerCall<'nothing'>;
  /** Operators have only REST, so in a party on sockets this does nothing and gives no answers. */
  readonly operate: <Answer = unknown>(
    name: `admin.${string}`,
    input?: Fields | ((n: number) => Fields),
    options?: StepOptions,
  ) => Promise<Answer[]>;
  /** The same as `read`, for an operator. */
  readonly inspect: (...call: Parameters<Tour['operate']>) => Promise<void>;
}

/** What a guild's newest mail must hold, to pay for the tour. */
export const GIFT = { gold: 100_000, gems: 1000, laurels: 100, 'relic:rime-staff': 1, 'artifact:war-drum': 1 };

/** Players go in pairs, and the first of each leads. */
export const [FIRST, SECOND] = [{ by: (n: number) => n % 2 === 0 }, { by: (n: number) => n % 2 === 1 }];
export const firstOf = (n: number) => n - (n % 2);

export const FIGHT = { fights: true, heavy: 'a whole battle' };
export const PASSWORD = { by: (n: number) => n % 32 === 0, heavy: 'hashing a password is slow by design' };

/** Of digits, since the word filter now and then reads a rude word in random letters. */
export const newName = () => `No ${randomInt(2 ** 47)}`;
