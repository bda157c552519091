import { CATCH_UP, type CatchUp, type Router } from '#actors';
import { GUILD, type NumberedPush, type Subscriber } from '#platform';
import type { Player } from '../auth/tokens.js';

export interface PushTarget {
  push(push: NumberedPush): void;
  /** The stream cannot go on. */
  fail(error: unknown): void;
}

/** Hands one socket its guild's pushes in order, each once, and asks the actor for any that went missing. */
export class PushStream implements Subscriber {
  /** The number of the last push that the socket was sent. */
  seq: number | undefined;
  /** Set while catching up. */
  private held: NumberedPush[] | undefined = [];

  constructor(
    private readonly router: Router,
    readonly player: Player,
    private readonly target: PushTarget,
  ) {}

  /** Also proves that the session still lives. */
  ask(lastSeq: number | undefined): Promise<CatchUp> {
    const { guildId: id, sessionId } = this.player;
    return this.router.call({ kind: GUILD, id, sessionId, op: CATCH_UP, input: { lastSeq } }, true);
  }

  continueFrom({ seq, pushes }: CatchUp): void {
    for (const push of pushes ?? [{ seq, event: 'reload', data: {} }]) this.target.push(push);
    const held = this.held ?? [];
    [this.seq, this.held] = [seq, undefined];
    this.receive(held);
  }

  receive(pushes: readonly NumberedPush[]): void {
    for (const push of pushes) {
      if (push.seq === 0) {
        this.notify(push);
        continue;
      }
      if (push.seq > (this.seq ?? Infinity) + 1) this.resume();
      if (this.held) {
        this.held.push(push);
      } else if (push.seq - 1 === this.seq) {
        this.seq = push.seq;
        this.target.push(push);
      }
    }
  }

  /** An unnumbered notice is sent with the number of the last push. */
  private notify(notice: NumberedPush): void {
    if (this.seq !== undefined) this.target.push({ ...notice, seq: this.seq });
  }

  resume(): void {
    if (this.held) return;
    this.held = [];
    this.ask(this.seq).then(
      (catchUp) => this.continueFrom(catchUp),
      (error: unknown) => this.target.fail(error),
    );
  }
}
