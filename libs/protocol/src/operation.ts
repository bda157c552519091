import type { z } from 'zod';
import type { OperatorRole } from './admin/values.js';
import type { ProblemCode } from './problem.js';

/** One thing that a client can ask. Its REST route, WebSocket op and OpenAPI entry all follow from this. */
export interface Operation<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodType = z.ZodType> {
  /** The WebSocket `op`. */
  readonly name: string;
  readonly summary: string;
  readonly description?: string;
  /** `GET` reads; every other method changes something, and accepts an idempotency key. */
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Each `:name` is a field of the input. Other fields go in the query (`GET`, `DELETE`) or the body. */
  readonly path: string;
  /** The HTTP status of success, if not 200. */
  readonly status?: number;
  /** Needs no access token. */
  readonly public?: boolean;
  /** For an operator's operation, the least role that may ask it. */
  readonly role?: OperatorRole;
  /**
   * The points that one call takes from its caller's throttle, if not 1. A point is about a quarter of a millisecond of
   * CPU time in all processes, counting work that the call leaves behind. Bytes in and out are charged on top.
   */
  readonly cost?: number;
  /** Further points for each KiB of the reply, where the work grows with it as a roster's stats do with its units. */
  readonly costPerKiB?: number;
  /** Further points for an input that multiplies the work, as a quantity does. */
  extraCost?(input: z.output<Input>): number;
  /** The largest body that it accepts, if not `LIMITS.bodyBytes`. */
  readonly bodyBytes?: number;
  readonly input: Input;
  readonly output: Output;
  /** Input fields that REST takes from headers. */
  readonly headers?: Readonly<Record<string, string>>;
  /** The output field that REST repeats as `ETag`. */
  readonly etag?: string;
  /** The same request always gets the same output, so a client may cache it for good. */
  readonly immutable?: boolean;
  /** It is also a part of `game.bootstrap`. It must be a player's `GET` that needs no input. */
  readonly bootstrap?: boolean;
  /** The `verbatimObject` field, of input or output, that is the whole body in REST. */
  readonly verbatim?: { readonly input?: string; readonly output?: string };
  /** For a read with a `wait` field: whether this output is still worth waiting on. */
  unfinished?(output: z.output<Output>): boolean;
  /** The problem codes that `/docs` lists for this operation. */
  readonly problems?: readonly ProblemCode[];
  /** The refusals that its plugin's contract adds: for each code, the status and the title. */
  readonly ownProblems?: Readonly<Record<string, readonly [number, string]>>;
}

export type InputOf<O extends Operation> = z.output<O['input']>;
export type OutputOf<O extends Operation> = z.output<O['output']>;

/** Keeps the name, the method, the role, the verbatim fields and `bootstrap` as literal types, from which others' types follow. */
export const operation = <
  Input extends z.ZodObject,
  Output extends z.ZodType,
  const Name extends string,
  const Method extends Operation['method'],
  const Role extends OperatorRole | undefined = undefined,
  const Verbatim extends Operation['verbatim'] = { input?: never },
  const Bootstrap extends boolean = false,
>(
  definition: Omit<Operation<Input, Output>, 'role' | 'bootstrap'> & {
    readonly bootstrap?: Bootstrap;
    readonly name: Name;
    readonly method: Method;
    readonly role?: Role;
    readonly verbatim?: Verbatim;
  },
) => definition as typeof definition & (Role extends string ? { readonly role: Role } : unknown);
