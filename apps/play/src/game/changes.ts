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
const RETRY_SECONDS = 5;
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

  /** Gives the server's answer, or undefined after a refusal. A second tap joins the first. */
  make<Name extends OperationName>(op: Name, input: Input<Name>, isQuiet = false): Promise<Output<Name> | undefined> {
    const isSame = ({ change }: { change: Change }) =>
      change.op === op && JSON.stringify(change.input) === JSON.stringify(input);
    const change = { key: randomId(), guildId: this.client.guildId, op, input, at: serverNow(), isQuiet };
    return (this.pending.value.find(isSame)?.answer ?? this.send(change)) as Promise<Output<Name> | undefined>;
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
      if (!this.pending.value.some((sent) => sent.change.key === change.key)) await this.send(change);
    }
  }

  private send(change: Change): Promise<unknown> {
    localStorage.setItem(PREFIX + change.key, JSON.stringify(change));
    const answer = this.deliver(change).finally(() =>
      this.pending.set(this.pending.value.filter((sent) => sent.change !== change)),
    );
    this.pending.set([...this.pending.value, { change, answer }]);
    return answer;
  }

  /** A change is given up at once if the server turns it away, but not while it may have been applied. */
  private async ask(change: Change): Promise<Answer> {
    for (let isInDoubt = false; ; await new Promise((resume) => setTimeout(resume, PAUSE_MS))) {
      try {
        const output = await callAny(this.client, change.op, change.input, {
          idempotencyKey: change.key,
          retrySeconds: RETRY_SECONDS,
        });
        return { change, output };
      } catch (error) {
        isInDoubt ||= isProblem(error, 'outcome_unknown', 'unavailable');
        const mayPass = isProblem(error, 'outcome_unknown', 'unavailable', 'rate_limited');
        if (!isInDoubt || !mayPass || isStale(change)) return { change, error };
      }
    }
  }

  private async deliver(change: Change): Promise<unknown> {
    const answer = await this.ask(change);
    // After the end of a session it was not applied, and goes again once the player is back in.
    const isUnanswered = 'error' in answer && isProblem(answer.error, 'session_ended', 'unauthenticated');
    if (!isUnanswered) localStorage.removeItem(PREFIX + change.key);
    await this.onAnswer(answer);
    return 'output' in answer ? answer.output : undefined;
  }
}
