const OPS_WITH_SERVER_TIME = new Set(['game.bootstrap', 'game.time']);

/** The server's time, as an offset from `Date.now()`. `performance.now()` would stop while a phone sleeps. */
export class ServerClock {
  private offsetMs = 0;

  now(): number {
    return Date.now() + this.offsetMs;
  }

  /**
   * Awaits a request that was just sent, and sets the clock if its reply has the time. That time is taken to be from
   * halfway through the round trip.
   */
  async setBy(op: string, reply: Promise<unknown>): Promise<unknown> {
    const sentAt = Date.now();
    const output = await reply;
    if (OPS_WITH_SERVER_TIME.has(op)) {
      this.offsetMs = Date.parse((output as { serverTime: string }).serverTime) - Math.round((sentAt + Date.now()) / 2);
    }
    return output;
  }
}
