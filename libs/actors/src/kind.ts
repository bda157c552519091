// What a kind of actor provides, and what it is called with.
import { Problem, type ProblemDocument } from '#protocol';
import type { Write } from './commit/writer.js';

export interface Address {
  readonly kind: string;
  /** A UUID. */
  readonly id: string;
  /** The name from which the id was derived, if the actor has one. */
  readonly name?: string | undefined;
}

export interface Call extends Address {
  readonly op: string;
  readonly input: unknown;
  /** Set when a signed-in player is calling. */
  readonly sessionId?: string;
  /** The version of the player's client, if it has sent one. */
  readonly clientVersion?: string | undefined;
  /** Set if the gateway has seen the player flood it. Its work is then the first to be shed. */
  readonly isFlooding?: boolean | undefined;
  /** The guild or operator on whose behalf another actor forwards this call. */
  readonly by?: string;
  readonly idempotencyKey?: string;
  /**
   * Compared in place of the input when an idempotency key is repeated. It is for input that is secret, or differs each
   * time.
   */
  readonly fingerprint?: string;
  /** If set, the actor handles its waiting messages before this call. */
  readonly afterMessages?: boolean | undefined;
}

/** Amounts by asset. */
export type Goods = Readonly<Record<string, number>>;

/** Applied once by its receiver, in the order in which its sender sent it. */
export interface Message {
  readonly to: Address;
  readonly op: string;
  readonly input: unknown;
  /** The goods that it carries. The receiver must take them once, or refuse, which sends them back in a `REFUND`. */
  readonly goods?: Goods;
  /** The goods are new to the game, as a monster's loot is, so no ledger shows them leaving. */
  readonly minted?: boolean;
  /** If set, the message is a timer, and is delivered no sooner than this. */
  readonly dueAt?: number | undefined;
  /** It replaces the message that waits for the same receiver under this key. Such a message carries no goods. */
  readonly key?: string | undefined;
  /** If set, nothing is sent, and the waiting message with the same key is deleted. */
  readonly cancels?: boolean;
  /** If set, the message is stored as parked, with this error. */
  readonly error?: string;
}

/** The command that takes back a refused message's goods. If it refuses, the message is parked. */
export const REFUND = '$refund';

/** A message to this kind is for no actor. It is a task, which any process may claim from the outbox. */
export const TASK = 'task';

export interface Context {
  readonly id: string;
  readonly name?: string | undefined;
  readonly now: number;
  /** The call that is being handled. It is unset when a message is. */
  readonly call?: Call;
  /** PostgreSQL has refused this command's rows, so it must leave its separable parts to messages of their own. */
  readonly wasRejected?: boolean;
  /** The result of the command's lookup. */
  readonly found?: unknown;
  /** The sender, if the command came as a message. */
  readonly from?: Address;
  /** The goods of that message. A lookup cannot take them. */
  readonly delivery?: { readonly minted: boolean; takeGoods(): Goods };
}

/** The result of a command, which is committed atomically. */
export interface Decision<State, Reply = unknown> {
  /** A `Problem` here refuses the caller and still commits the rest; a thrown one commits nothing. */
  readonly reply: Reply | Problem;
  readonly state?: State;
  readonly writes?: readonly Write[];
  readonly pushes?: readonly { readonly event: string; readonly data: unknown }[];
  readonly messages?: readonly Message[];
  /**
   * Whether it includes parts, such as listeners, that can run separately. If PostgreSQL rejects its rows, the command
   * runs again with `wasRejected`.
   */
  readonly isSeparable?: boolean;
  /** This runs after the commit. Use it only for caches and hints, since a crash may prevent it from running. */
  readonly committed?: () => void;
}

/**
 * A command must not mutate the state that reads see. If its turn does not commit, it runs again on a reloaded state.
 */
export type Command<State, Input = never> = (state: State, input: Input, context: Context) => Decision<State>;
export type Read<State, Input = never> = (state: State, input: Input, context: Context) => unknown;

export interface ActorKind<State> {
  readonly name: string;
  /** Loads an actor's state, which is blank if nothing is stored for the id. */
  load(id: string, name?: string): Promise<State>;
  /** Returns true if the actor should be evicted from memory as soon as it is idle. */
  shouldEvict?(state: State): boolean;
  /** Throws a `Problem` if this caller may not call at all. */
  admit?(state: State, call: Call): void;
  /** Names a command that must run, with the messages that it sends itself, before this state may be read. */
  commandBeforeRead?(state: State, context: Context): string | undefined;
  readonly reads: Readonly<Record<string, Read<State>>>;
  /** Calls that change things only by calling actors. Like reads, they run outside the mailbox. */
  readonly flows?: Readonly<Record<string, Read<State>>>;
  readonly commands: Readonly<Record<string, Command<State>>>;
  /**
   * For commands that must read the database first. Such a command takes a turn alone, so its lookup sees all that
   * this actor did before. If another actor takes a unique key in between, lookup and command run again.
   */
  readonly lookups?: Readonly<Record<string, Read<State>>>;
  /**
   * For commands whose lookup is slow, the name of a queue. Such a lookup runs outside the mailbox, so that the actor
   * answers other calls meanwhile. The commands of one queue run one after another, each with its lookup.
   */
  readonly lookupQueues?: Readonly<Record<string, string>>;
}

/** A reply or a refusal, in the form that is stored in receipts and sent between processes. */
export type Answer = { readonly data: unknown } | { readonly error: ProblemDocument };

export const toAnswer = (reply: unknown): Answer =>
  reply instanceof Problem ? { error: reply.toJSON() } : { data: reply };

export const toReply = (answer: Answer): unknown => ('error' in answer ? Problem.from(answer.error) : answer.data);

/** The call went to a process that does not own the actor. Nothing was done, so it is safe to send again. */
export class NotOwner extends Error {}
