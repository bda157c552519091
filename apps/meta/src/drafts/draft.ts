import { type Address, type Context, type Decision, describeError, type Message, runHooks, type Write } from '#actors';
import { log } from '#platform';
import type { KernelEvents, Push } from '#protocol';
import type { Release } from '../releases/release.js';
import { type AuditDetails, auditRow } from './audit-log.js';
import { deepFreeze } from './freeze.js';

/** How long a chain of events may grow, each emitted by a listener of the one before. */
const MAX_DEPTH = 8;
const MAX_EVENTS = 10_000;

export interface Emitted {
  readonly name: string;
  readonly data: unknown;
  readonly at: number;
}

export interface Listener {
  /** The op of the message that retries this listener if its event is parked. */
  readonly op: string;
  handle(draft: Draft<unknown>, event: Emitted): unknown;
}

export interface EventBus {
  listenersOf(actorKind: string, event: string, release: Release): readonly Listener[] | undefined;
}

/** What one command does to its actor. If the command throws, all of it is dropped. */
export class Draft<State, Plugins extends EventBus = EventBus> {
  readonly writes: Write[] = [];
  readonly pushes: Push[] = [];
  readonly messages: Message[] = [];
  readonly id: string;
  readonly now: number;
  /**
   * Set when the command returns. A handler that goes on after an `await` then gets an error if it changes anything.
   */
  isClosed = false;
  protected current: State;
  private readonly hooks: (() => unknown)[] = [];
  private readonly events: { event: Emitted; depth: number }[] = [];
  private handledCount = 0;
  /** The depth of the event whose listeners are running, or zero. */
  protected depth = 0;
  /** The depth that the chain of events had reached before this command continued it. */
  private earlierDepth = 0;
  private isSeparable = false;
  private auditDetails: AuditDetails | undefined;

  constructor(
    readonly kind: string,
    protected readonly base: State,
    readonly context: Context,
    readonly release: Release,
    readonly plugins: Plugins,
  ) {
    this.current = base;
    this.id = context.id;
    this.now = context.now;
  }

  get state(): State {
    return this.current;
  }

  get address(): Address {
    return { kind: this.kind, id: this.id, name: this.context.name };
  }

  /** Changes what is kept in memory. The command itself writes the matching rows. */
  remember(changes: Partial<Omit<State, 'document'>>): void {
    this.current = { ...this.current, ...changes };
  }

  tell(to: Address, op: string, input: unknown): void {
    this.messages.push({ to, op, input });
  }

  /** This runs after the commit. Use it only for caches and hints, since a crash may prevent it from running. */
  afterCommit(hook: () => unknown): void {
    this.hooks.push(hook);
  }

  /** Records an operator's call in the audit log, in the same commit. A later call replaces the details. */
  audit(details: AuditDetails = {}): void {
    this.auditDetails = details;
  }

  emit<Name extends keyof KernelEvents>(name: Name, data: Readonly<KernelEvents[Name]>): void {
    this.emitAny(name, data);
  }

  hasListeners(name: string): boolean {
    return this.plugins.listenersOf(this.kind, name, this.release) !== undefined;
  }

  /** The listeners run later, so that none sees a command half done. */
  emitAny(name: string, data: unknown): void {
    if (!this.hasListeners(name)) return;
    const depth = this.depth || this.earlierDepth;
    if (depth >= MAX_DEPTH) throw new Error(`"${name}" would make a chain of more than ${MAX_DEPTH} events.`);
    if (this.events.length >= MAX_EVENTS) throw new Error(`One command may emit ${MAX_EVENTS} events at most.`);
    this.events.push({ event: { name, data: deepFreeze(data), at: this.now }, depth: depth + 1 });
  }

  runListeners(): void {
    if (this.depth > 0) return;
    while (this.handledCount < this.events.length) {
      const { event, depth } = this.events[this.handledCount++]!;
      this.depth = depth;
      for (const listener of this.plugins.listenersOf(this.kind, event.name, this.release) ?? []) {
        this.isolate(listener.op, event, () => listener.handle(this, event));
      }
    }
    this.depth = 0;
  }

  /** Runs one listener for an event that has come as a message. */
  replay(listener: Listener, { depth = 0, ...event }: Emitted & { depth?: number }): unknown {
    this.earlierDepth = depth;
    return listener.handle(this, deepFreeze(event));
  }

  /**
   * Runs a plugin's part of a command. If that throws, it alone is undone, and is parked as the message `op`. If
   * PostgreSQL has refused the command, each part is sent as that message instead, so that the faulty one fails alone.
   */
  isolate<Result>(op: string, input: unknown, part: () => Result): Result | undefined {
    if (this.context.wasRejected) {
      this.tell(this.address, op, this.depth > 0 ? { ...(input as object), depth: this.depth } : input);
      return undefined;
    }
    this.isSeparable = true;
    const { current, auditDetails, handledCount } = this;
    const lists = [this.writes, this.pushes, this.messages, this.hooks, this.events];
    const lengths = lists.map(({ length }) => length);
    try {
      return part();
    } catch (error) {
      // A part that looked at the guild's view has run listeners. They are undone with it, and so must run again.
      [this.current, this.auditDetails, this.handledCount] = [current, auditDetails, handledCount];
      lists.forEach((list, index) => (list.length = lengths[index]!));
      this.messages.push({ to: this.address, op, input, error: describeError(error) });
      this.afterCommit(() => log.error({ err: error, op, actor: this.id }, 'a plugin failed, and its part is parked'));
      return undefined;
    }
  }

  /**
   * Runs work that is separate from the command, and then its listeners. Like a listener, it cannot take the message's
   * goods.
   */
  runAside(op: string, input: unknown, work: () => unknown): void {
    this.isolate(op, input, () => {
      this.depth = 1;
      work();
    });
    this.depth = 0;
    this.runListeners();
  }

  /** Runs a command, and then the listeners of what it has emitted. */
  decide(command: (draft: this) => unknown): Decision<State> {
    try {
      const reply = command(this);
      this.runListeners();
      const { writes, pushes, messages, hooks, auditDetails, isSeparable } = this;
      this.finish();
      if (auditDetails && this.context.call) writes.push(auditRow(this.context.call, auditDetails, this.now));
      return { reply, state: this.current, writes, pushes, messages, isSeparable, committed: () => runHooks(hooks) };
    } finally {
      this.isClosed = true;
    }
  }

  /** Adds the writes that follow from the final state. */
  protected finish(): void {}
}
