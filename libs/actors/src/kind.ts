// What a kind of actor provides, and what it is called with.
import { Problem, type ProblemDocument } from '#protocol';
import type { Write } from './commit/writer.js';

export interface Address {
  readonly kind: string;
  /** A UUID. */
  readonly id: string;
}

export interface Call extends Address {
  readonly op: string;
  readonly input: unknown;
  /** Set when a signed-in player is calling. */
  readonly sessionId?: string;
  /** Who is acting, when another actor passes a call on. */
  readonly by?: string;
  readonly idempotencyKey?: string;
  /** Stands for the input when a repeat is recognised. For input that differs each time, or is secret. */
  readonly fingerprint?: string;
}

/** Applied once by its receiver, in the order in which its sender sent it. */
export interface Message {
  readonly to: Address;
  readonly op: string;
  readonly input: unknown;
  /** Amounts by asset that the sender has given up. A refusal returns them to the sender's `REFUND` command. */
  readonly goods?: Readonly<Record<string, number>>;
}

/** The command that takes back a refused message's goods. It must not refuse. */
export const REFUND = '$refund';

export interface Context {
  readonly id: string;
  readonly now: number;
  /** Unset for a message. */
  readonly call?: Call;
  /** What the command's lookup gave. */
  readonly found?: unknown;
  /** Set when the command came as a message. */
  readonly message?: { readonly from: Address; readonly goods: Readonly<Record<string, number>> };
}

/** What a command wants to happen. All of it happens, or none. */
export interface Decision<State, Reply = unknown> {
  /** A `Problem` here refuses the caller and still commits the rest; a thrown one commits nothing. */
  readonly reply: Reply | Problem;
  readonly state?: State;
  readonly writes?: readonly Write[];
  readonly pushes?: readonly { readonly event: string; readonly data: unknown }[];
  readonly messages?: readonly Message[];
  /** For caches and hints only: after a crash it may never run. */
  readonly committed?: () => void;
}

/** Leaves the state that reads see as it is. If its turn does not commit, it runs again on a reloaded state. */
export type Command<State, Input = never> = (state: State, input: Input, context: Context) => Decision<State>;
export type Read<State, Input = never> = (state: State, input: Input, context: Context) => unknown;

export interface ActorKind<State> {
  readonly name: string;
  /** Gives a blank state for an id that has nothing stored. */
  load(id: string): Promise<State>;
  /** An idle actor in such a state is dropped from memory at once. */
  isSpent?(state: State): boolean;
  /** Throws a `Problem` if this caller may not call at all. */
  admit?(state: State, call: Call): void;
  readonly reads: Readonly<Record<string, Read<State>>>;
  readonly commands: Readonly<Record<string, Command<State>>>;
  /**
   * For commands that must read the database first. Such a command takes a turn alone, so its lookup sees all that
   * this actor did before. If another actor takes a unique key in between, lookup and command run again.
   */
  readonly lookups?: Readonly<Record<string, Read<State>>>;
}

/** A reply or a refusal, as it is stored and as it travels. */
export type Answer = { readonly data: unknown } | { readonly error: ProblemDocument };

export const toAnswer = (reply: unknown): Answer =>
  reply instanceof Problem ? { error: reply.toJSON() } : { data: reply };

export const toReply = (answer: Answer): unknown => ('error' in answer ? Problem.from(answer.error) : answer.data);

/** The call went to a process that does not own the actor. Nothing was done, so it is safe to send again. */
export class NotOwner extends Error {}
