import { log } from '#platform';

/** Runs the tasks of one of a world's actors, one at a time, in order of arrival. */
export class Mailbox {
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly name: string) {}

  ask<Reply>(task: () => Reply | Promise<Reply>): Promise<Reply> {
    const reply = this.last.then(task);
    this.last = reply.catch(() => {});
    return reply;
  }

  tell(task: () => unknown): void {
    this.ask(task).catch((error: unknown) => log.error({ err: error }, `the ${this.name} actor failed`));
  }
}
