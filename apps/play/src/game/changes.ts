// A change is stored with its idempotency key before it is sent, and forgotten once the server has answered.
// Sending it again, after a reload or from another tab, therefore applies it exactly once.
import { isProblem } from '#client';
import { serverNow } from './clock.js';
import { callAny, type Client, type Input, type OperationName, type Output } from './contracts.js';
import { randomId } from './random-id.js';
import { Store } from './store.js';

const PREFIX = 'guildhall.play.change.';
/** Well within the 48 hours for which the server knows a key. A player would not expect an older tap to count. */
const KEPT_MS = 3_600_000;
/** For how long a player waits on a server that asks for patience, before being told so. */
const PATIENCE_MS = 5000;
const PAUSE_MS = 1000;
/** These refusals say nothing of what came of an earlier attempt. */
const PASSING_STATUSES = [408, 429, 503];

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

  /** Gives the server's answer, or undefined after a refusal. A second tap joins the first. */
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

  private send(change: Change, isInDoubt: boolean): Promise<unknown> {
    localStorage.setItem(PREFIX + change.key, JSON.stringify(change));
    const answer = this.deliver(change, isInDoubt).finally(() =>
      this.pending.set(this.pending.value.filter((sent) => sent.change !== change)),
    );
    this.pending.set([...this.pending.value, { change, answer }]);
    return answer;
  }

  /**
   * A change is soon given up if the server turns it away, but not while it may have been applied. The SDK does no
   * retrying here, since its clock stands still while a phone sleeps, and it would send a key that the server has forgotten.
   */
  private async ask(change: Change, isInDoubt: boolean): Promise<Answer> {
    for (const options = { idempotencyKey: change.key, retrySeconds: 0 }; ;) {
      try {
        return { change, output: await callAny(this.client, change.op, change.input, options) };
      } catch (error) {
        if (!isProblem(error) || !PASSING_STATUSES.includes(error.status)) return { change, error };
        isInDoubt ||= isProblem(error, 'outcome_unknown', 'unavailable');
        const pauseMs = Math.max(PAUSE_MS, error.retryAfterSeconds * 1000);
        if (!isInDoubt && serverNow() + pauseMs > change.at + PATIENCE_MS) return { change, error };
        await new Promise((resume) => setTimeout(resume, pauseMs));
        if (isStale(change)) return { change, error };
      }
    }
  }

  private async deliver(change: Change, isInDoubt: boolean): Promise<unknown> {
    const answer = await this.ask(change, isInDoubt);
    // After the end of a session it was not applied, and goes again once the player is back in.
    const isUnanswered = 'error' in answer && isProblem(answer.error, 'session_ended', 'unauthenticated');
    if (!isUnanswered) localStorage.removeItem(PREFIX + change.key);
    await this.onAnswer(answer);
    return 'output' in answer ? answer.output : undefined;
  }
}
