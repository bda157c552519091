import type { WebSocket } from 'ws';

/**
 * Hands over a socket's frames in order. While one has to wait, the socket is not read, so TCP holds back the client,
 * and only the frames that had already been read wait here.
 */
export class Inbox<Frame> {
  /** Set only while a frame waits, so that an idle socket holds no array. */
  private held: Frame[] | undefined;

  /** `take` gives a promise if the next frame must wait for it. That promise never rejects. */
  constructor(
    private readonly socket: WebSocket,
    private readonly reader: { take(frame: Frame): Promise<void> | undefined },
  ) {}

  add(frame: Frame): void {
    if (this.held) {
      this.held.push(frame);
      this.socket.pause();
      return;
    }
    const waiting = this.reader.take(frame);
    if (waiting) void this.drain(waiting);
  }

  /** Nobody is left to answer, so the frames that have not begun are dropped. */
  close(): void {
    this.held?.splice(0);
  }

  private async drain(waiting: Promise<void>): Promise<void> {
    const held: Frame[] = (this.held = []);
    await waiting;
    while (held.length > 0) await this.reader.take(held.shift() as Frame);
    this.held = undefined;
    this.socket.resume();
  }
}
