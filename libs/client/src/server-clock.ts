const TELL_THE_TIME = new Set(['game.bootstrap', 'game.time']);

/** It counts on from the device's wall clock, since `performance.now()` stands still while a phone sleeps. */
export class ServerClock {
  private offsetMs = 0;

  now(): number {
    return Date.now() + this.offsetMs;
  }

  /** Passes on the reply to a request that has just been sent. The server read its clock about halfway to the reply. */
  async setBy(op: string, reply: Promise<unknown>): Promise<unknown> {
    const sentAt = Date.now();
    const output = await reply;
    if (TELL_THE_TIME.has(op)) {
      this.offsetMs = Date.parse((output as { serverTime: string }).serverTime) - Math.round((sentAt + Date.now()) / 2);
    }
    return output;
  }
}
