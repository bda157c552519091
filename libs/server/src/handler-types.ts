// The types of a plugin's handlers, derived from its contract.
import type { z } from 'zod';
import type { Contract, KernelEvents, Operation } from '#contract';
import type { OperatorContext, OperatorReader } from './contexts/actor.js';
import type { Guild, GuildReader } from './contexts/guild.js';
import type { Frozen, MessageOutput, MessageRef } from './contexts/server.js';

/** Turns stored state of one version into that of the next. A new field with a default needs none. */
export type Upgrade = (state: Record<string, unknown>) => Record<string, unknown>;

type Reply<O extends Operation> = Frozen<z.input<O['output']>>;

/** A `GET` is a query, which may wait and changes nothing. Any other is a command, which may not wait. */
export type OperationHandler<O extends Operation, Reader, Writer> = O['method'] extends 'GET'
  ? (context: Reader, input: z.output<O['input']>) => Reply<O> | Promise<Reply<O>>
  : (context: Writer, input: z.output<O['input']>) => Reply<O>;

/** An operator's operation runs in a guild's actor only if its input must name a `guildId`. */
type NeedsNoGuild<O extends Operation> = O extends { readonly role: string }
  ? z.output<O['input']> extends { guildId: string }
    ? false
    : true
  : false;

export type Operations<C extends Contract, State> = {
  readonly [Key in keyof C['operations']]?: NeedsNoGuild<C['operations'][Key]> extends true
    ? OperationHandler<C['operations'][Key], OperatorReader<C>, OperatorContext<C>>
    : OperationHandler<C['operations'][Key], GuildReader<C, State>, Guild<C, State>>;
};

type MessageHandler<M extends MessageRef, Reader, Writer> = M extends { readonly readOnly: true }
  ? (context: Reader, input: z.output<M['input']>) => Frozen<MessageOutput<M>> | Promise<Frozen<MessageOutput<M>>>
  : (context: Writer, input: z.output<M['input']>) => Frozen<MessageOutput<M>>;

export type MessageHandlers<C extends Contract, Kind extends string, Reader, Writer> = {
  readonly [Key in keyof C['messages'] as C['messages'][Key]['to'] extends Kind ? Key : never]?: MessageHandler<
    C['messages'][Key],
    Reader,
    Writer
  >;
};

/** Give each handler's input a type: it is whatever `schedule` was given, after a trip through JSON. */
export type Timers<Context> = Readonly<Record<string, (context: Context, input: never) => unknown>>;

type EventNames<C> = C extends Contract ? keyof C['events'] : never;
type EventData<C, Name> = C extends Contract
  ? Name extends keyof C['events']
    ? z.output<C['events'][Name]>
    : never
  : never;

/** The kernel's events, and those of these contracts. */
export type Events<C> = KernelEvents & { [Name in EventNames<C>]: EventData<C, Name> };

export type Listeners<C, Context> = {
  readonly [Name in keyof Events<C>]?: (guild: Context, event: Frozen<Events<C>[Name]>) => unknown;
};
