// What a kind of actor provides, and what it is called with.
import { Problem, type ProblemDocument } from '#protocol';
import type { Write } from './commit/writer.js';

export interface Address {
  readonly kind: string;
  /** A UUID. */
  readonly id: string;
  /** For an actor that goes by a name, the name from which its id was derived. */
  readonly name?: string | undefined;
}

export interface Call extends Address {
  readonly op: string;
  readonly input: unknown;
  /** Set when a signed-in player is calling. */
  readonly sessionId?: string;
  /** The version of the game's client, if that player's has named one. */
  readonly clientVersion?: string | undefined;
  /** Who is acting, when another actor passes a call on. */
  readonly by?: string;
  readonly idempotencyKey?: string;
  /**
   * Compared in place of the input when an idempotency key is repeated. It is for input that is secret, or differs each
   * time.
   */
  readonly fingerprint?: string;
  /** The actor first takes the messages that wait for it, so that the call overtakes none. */
  readonly afterMessages?: boolean | undefined;
}

/** Amounts by asset. */
export type Goods = Readonly<Record<string, number>>;

/** Applied once by its receiver, in the order in which its sender sent it. */
export interface Message {
  readonly to: Address;
  readonly op: string;
  readonly input: unknown;
  /** All value that travels. The receiver must take it once, or refuse, which returns it to the sender's `REFUND`. */
  readonly goods?: Goods;
  /** The goods are new to the game, as a monster's loot is, so no ledger shows them leaving. */
  readonly minted?: boolean;
  /** Makes it a timer, which arrives no sooner than this. */
  readonly dueAt?: number | undefined;
  /** It replaces the message that waits for the same receiver under this key. Such a message carries no goods. */
  readonly key?: string | undefined;
  /** It only withdraws the message that waits under its key. */
  readonly cancels?: boolean;
  /** It has failed already, and is parked with this error. */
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
  /** Unset for a message. */
  readonly call?: Call;
  /** PostgreSQL has refused this command's rows, so it must leave its separable parts to messages of their own. */
  readonly wasRejected?: boolean;
  /** What the command's lookup gave. */
  readonly found?: unknown;
  /** Set when the command came as a message: its sender. */
  readonly from?: Address;
  /** The goods of that message. A lookup cannot take them. */
  readonly delivery?: { readonly minted: boolean; takeGoods(): Goods };
}

/** What a command wants to happen. All of it happens, or none. */
export interface Decision<State, Reply = unknown> {
  /** A `Problem` here refuses the caller and still commits the rest; a thrown one commits nothing. */
  readonly reply: Reply | Problem;
  readonly state?: State;
  readonly writes?: readonly Write[];
  readonly pushes?: readonly { readonly event: string; readonly data: unknown }[];
  readonly messages?: readonly Message[];
  /** It includes parts that could run apart from it. If PostgreSQL refuses its rows, it runs again with `wasRejected`. */
  readonly isSeparable?: boolean;
  /** For caches and hints only: after a crash it may never run. */
  readonly committed?: () => void;
}

/** Leaves the state that reads see as it is. If its turn does not commit, it runs again on a reloaded state. */
export type Command<State, Input = never> = (state: State, input: Input, context: Context) => Decision<State>;
export type Read<State, Input = never> = (state: State, input: Input, context: Context) => unknown;

export interface ActorKind<State> {
  readonly name: string;
  /** Gives a blank state for an id that has nothing stored. */
  load(id: string, name?: string): Promise<State>;
  /** An idle actor in such a state is dropped from memory at once. */
  isSpent?(state: State): boolean;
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

/** A reply or a refusal, as it is stored and as it travels. */
export type Answer = { readonly data: unknown } | { readonly error: ProblemDocument };

export const toAnswer = (reply: unknown): Answer =>
  reply instanceof Problem ? { error: reply.toJSON() } : { data: reply };

export const toReply = (answer: Answer): unknown => ('error' in answer ? Problem.from(answer.error) : answer.data);

/** The call went to a process that does not own the actor. Nothing was done, so it is safe to send again. */
export class NotOwner extends Error {}
