// A change is stored with its idempotency key before it is sent, and forgotten once the server has answered.
// Sending it again, after a reload or from another tab, therefore applies it exactly once.
import { isProblem, isTransient, randomId } from '#client';
import { serverNow } from './clock.js';
import { callAny, type Client, type Input, type OperationName, type Output } from './contracts.js';
import { Store } from './store.js';

const PREFIX = 'guildhall.play.change.';
/** Well within the 48 hours for which the server knows a key. A player would not expect an older tap to count. */
const KEPT_MS = 3_600_000;
/** How long a change is retried while the server refuses it for now, before the player sees an error. */
const MAX_WAIT_MS = 5000;
const PAUSE_MS = 1000;

export interface Change {
  key: string;
  guildId: string | undefined;
  op: OperationName;
  input: unknown;
  at: number;
  /** Its screen shows the answer, and nothing else needs to be read again. */
  isQuiet: boolean;
}

export type Answer = { change: Change } & ({ output: unknown } | { error: unknown });

const isStale = ({ at }: Change) => serverNow() - at > KEPT_MS;

function storedChange(name: string): Change | undefined {
  try {
    return JSON.parse(localStorage.getItem(name) ?? '') as Change;
  } catch {
    return undefined;
  }
}

export class Changes {
  /** The changes that wait for their answers. */
  readonly pending = new Store<{ change: Change; answer: Promise<unknown> }[]>([]);

  constructor(
    private readonly client: Client,
    private readonly onAnswer: (answer: Answer) => Promise<void>,
  ) {}

  /**
   * Returns the server's answer, or undefined after a refusal. While the same change is pending, a second tap shares
   * its answer.
   */
  make<Name extends OperationName>(op: Name, input: Input<Name>, isQuiet = false): Promise<Output<Name> | undefined> {
    const isSame = ({ change }: { change: Change }) =>
      change.op === op && JSON.stringify(change.input) === JSON.stringify(input);
    const change = { key: randomId(), guildId: this.client.guildId, op, input, at: serverNow(), isQuiet };
    return (this.pending.value.find(isSame)?.answer ?? this.send(change, false)) as Promise<Output<Name> | undefined>;
  }

  /** Sends again, in their order, the changes that an earlier page left without an answer. */
  async resume(): Promise<void> {
    const left: Change[] = [];
    for (const name of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
      const change = storedChange(name);
      if (change && change.guildId === this.client.guildId && !isStale(change)) left.push(change);
      else localStorage.removeItem(name);
    }
    for (const change of left.sort((one, other) => one.at - other.at)) {
      if (!this.pending.value.some((sent) => sent.change.key === change.key)) await this.send(change, true);
    }
  }

  private send(change: Change, mayBeApplied: boolean): Promise<unknown> {
    localStorage.setItem(PREFIX + change.key, JSON.stringify(change));
    const answer = this.deliver(change, mayBeApplied).finally(() =>
      this.pending.set(this.pending.value.filter((sent) => sent.change !== change)),
    );
    this.pending.set([...this.pending.value, { change, answer }]);
    return answer;
  }

  /**
   * A change that the server has refused for now is soon given up, but one that may have been applied is retried until
   * it is stale. The SDK's retries are off, since its timers stop while a phone sleeps, and it could send a key that
   * has expired.
   */
  private async ask(change: Change, mayBeApplied: boolean): Promise<Answer> {
    for (const options = { idempotencyKey: change.key, retrySeconds: 0 }; ;) {
      try {
        return { change, output: await callAny(this.client, change.op, change.input, options) };
      } catch (error) {
        if (!isProblem(error) || !isTransient(error)) return { change, error };
        mayBeApplied ||= isProblem(error, 'outcome_unknown', 'unavailable');
        const pauseMs = Math.max(PAUSE_MS, error.retryAfterSeconds * 1000);
        if (!mayBeApplied && serverNow() + pauseMs > change.at + MAX_WAIT_MS) return { change, error };
        await new Promise((resume) => setTimeout(resume, pauseMs));
        if (isStale(change)) return { change, error };
      }
    }
  }

  private async deliver(change: Change, mayBeApplied: boolean): Promise<unknown> {
    const answer = await this.ask(change, mayBeApplied);
    // After the end of a session it was not applied, and goes again once the player is back in.
    const isUnanswered = 'error' in answer && isProblem(answer.error, 'session_ended', 'unauthenticated');
    if (!isUnanswered) localStorage.removeItem(PREFIX + change.key);
    await this.onAnswer(answer);
    return 'output' in answer ? answer.output : undefined;
  }
}
