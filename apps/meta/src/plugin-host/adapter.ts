// Turns a plugin's handlers into the kernel's, the same way for every kind of actor.
import type { z } from 'zod';
import { type Handler, neverRefusing } from '#actors';
import { LIMITS, type Operation, Problem } from '#protocol';
import type { AnyHandler, MessageRef } from '#server';
import { deadlineCheck } from '../drafts/deadlines.js';
import type { Draft } from '../drafts/draft.js';
import type { Source } from './contexts/base-context.js';
import type { ServerContext } from './contexts/server-context.js';
import { checked } from './state-slice.js';

/** A Prisma query can be awaited, but is not a `Promise`. */
const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';

/** Runs a handler that shares a commit, and so may not wait. */
export function runNow(handler: AnyHandler, context: object, input: unknown, found?: unknown): unknown {
  const result = handler(context as never, input as never, found as never);
  if (!isThenable(result)) return result;
  // A Prisma query needs no `catch`, since it runs only when it is awaited.
  if (result instanceof Promise) result.catch(() => {});
  throw new Error('This handler must not be async. To wait for something first, use "withLookup" or "flow".');
}

/** A plugin that never answers must not hold its actor, or its caller, for ever. */
export async function withDeadline<Result>(
  work: () => Result | Promise<Result>,
  seconds: number = LIMITS.pluginWaitSeconds,
): Promise<Result> {
  const result = work();
  if (!isThenable(result)) return result;
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`A plugin gave no answer within ${seconds} seconds.`)), seconds * 1000);
  });
  return Promise.race([result, late]).finally(() => clearTimeout(timer));
}

/** Checking a reply against its schema also drops the fields that the contract does not show. */
const checkedReply = (op: string, output: z.ZodType | undefined, value: unknown) =>
  !output || value instanceof Problem ? value : checked(output, value, `The reply of "${op}"`);

export interface Receiver<Reader> {
  context(source: Reader, isFlow?: boolean): ServerContext;
  /** Refuses a call or a message that this actor cannot take. */
  admit?(source: Reader, handler: AnyHandler): void;
  /** What the audit log names as the target of an operator's change. */
  target?(source: Reader): string;
}

export class Adapter<Reader extends Source, OwnDraft extends Reader & Draft<unknown>> {
  constructor(private readonly receiver: Receiver<Reader>) {}

  operation(operation: Operation, handler: AnyHandler): Handler<Reader, OwnDraft> {
    const { name: op, method, role, output } = operation;
    const refusePast = deadlineCheck(operation);
    if (method === 'GET' || handler.style === 'flow') return this.waiting(op, handler, output, refusePast);
    const { lookup, command } = this.command(op, handler);
    return {
      op,
      lookup,
      command: (draft, input: { guildId?: string; reason?: string }, found) => {
        refusePast(input, draft.now);
        const { guildId: _, reason: __, ...details } = input;
        if (role) draft.audit({ target: this.receiver.target?.(draft), details });
        return checkedReply(op, output, command!(draft, input as never, found));
      },
    };
  }

  message({ name: op, readOnly, output }: MessageRef, handler: AnyHandler): Handler<Reader, OwnDraft> {
    if (readOnly) return this.waiting(op, handler, output);
    const { lookup, command } = this.command(op, handler);
    return { op, lookup, command: (draft, input, found) => checkedReply(op, output, command!(draft, input, found)) };
  }

  /**
   * Adapts the handler of a message that the actor sends to itself. Nobody would see a refusal, so it parks the message
   * as an error does.
   */
  ownMessage(op: string, handler: AnyHandler): Handler<Reader, OwnDraft> {
    return this.command(op, handler, true);
  }

  lookUp(source: Reader, { lookup }: AnyHandler, input: unknown): Promise<unknown> {
    return withDeadline(() => lookup?.(this.receiver.context(source) as never, input as never));
  }

  private command(op: string, handler: AnyHandler, neverRefuses = handler.neverRefuses): Handler<Reader, OwnDraft> {
    const run = (draft: OwnDraft, input: unknown, found: unknown) => {
      this.receiver.admit?.(draft, handler);
      return runNow(handler, this.receiver.context(draft), input, found);
    };
    const lookup = (source: Reader, input: unknown) => {
      this.receiver.admit?.(source, handler);
      return this.lookUp(source, handler, input);
    };
    return neverRefuses
      ? { op, lookup: handler.lookup && neverRefusing(lookup), command: neverRefusing(run) }
      : { op, lookup: handler.lookup && lookup, command: run };
  }

  private waiting(
    op: string,
    handler: AnyHandler,
    output: z.ZodType | undefined,
    refusePast?: ReturnType<typeof deadlineCheck>,
  ): Handler<Reader, OwnDraft> {
    const isFlow = handler.style === 'flow';
    const answer = (source: Reader, input: never) => {
      this.receiver.admit?.(source, handler);
      refusePast?.(input, source.now);
      const context = this.receiver.context(source, isFlow);
      const check = (value: unknown) => {
        const { lastReply } = context;
        const isChecked = lastReply && lastReply.value === value && lastReply.output === output;
        const reply = isChecked ? value : checkedReply(op, output, value);
        if (reply instanceof Problem) throw reply;
        return reply;
      };
      const value = handler(context as never, input, undefined as never);
      if (!isThenable(value)) return check(value);
      // Each of a flow's calls has a deadline of its own.
      return (isFlow ? Promise.resolve(value) : withDeadline(() => value)).then(check);
    };
    return isFlow ? { op, flow: answer } : { op, query: answer };
  }
}

/** Each of a plugin's handlers, with the definition of the same key. */
export const paired = <Definition>(definitions: Readonly<Record<string, Definition>>, handlers: object | undefined) =>
  Object.entries(handlers ?? {}).map(([key, handler]) => [definitions[key]!, handler as AnyHandler] as const);

/** An operator's operation runs in a guild's actor only if its input must name a guild. */
export const needsNoGuild = ({ role, input }: Operation): boolean =>
  !!role && !(input.shape.guildId && !(input.shape.guildId as typeof input).safeParse(undefined).success);
