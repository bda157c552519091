import { openSocket, type SocketLike } from '#client/web-socket';
import { LIMITS, Problem, type ProblemDocument } from '#protocol/wire';
import { noAnswer, problemFrom } from './errors.js';

export interface PushFrame {
  seq: number;
  event: string;
  data: unknown;
}

interface ReplyFrame {
  id: number;
  data?: unknown;
  error?: ProblemDocument;
}

export interface Receiver {
  push(frame: PushFrame): void;
  binary(bytes: Uint8Array): void;
}

interface Request {
  op: string;
  data: unknown;
  idempotencyKey?: string | undefined;
}

/** One WebSocket, from its opening to its end: it matches replies to requests. */
export class Channel {
  isClosed = false;
  lastMessageAt = performance.now();
  readonly closed: Promise<void>;
  private markClosed = () => {};
  private readonly socket: SocketLike;
  private readonly waiting = new Map<number, (reply: ReplyFrame | Problem) => void>();
  /** The requests that wait for the socket to open. It is undefined once the socket is open. */
  private unsent: string[] | undefined = [];
  private lastId = 0;

  constructor(
    private readonly url: string,
    private readonly receiver: Receiver,
  ) {
    this.closed = new Promise((resolve) => (this.markClosed = resolve));
    this.socket = openSocket(url);
    this.socket.binaryType = 'arraybuffer';
    this.socket.addEventListener('open', () => {
      for (const text of this.unsent ?? []) this.socket.send(text);
      this.unsent = undefined;
    });
    this.socket.addEventListener('message', ({ data }) => this.receive(data));
    this.socket.addEventListener('error', () => this.close());
    this.socket.addEventListener('close', () => this.close());
  }

  /** `accept` runs before any later frame is read. If a request times out, the socket is treated as dead and closed. */
  request(request: Request, timeoutMs: number, accept?: (data: unknown) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.isClosed) throw new Problem('unavailable', 'The socket is closed.', 0);
      const id = ++this.lastId;
      const text = JSON.stringify({ id, ...request });
      // The server would close the socket without a reply, and every retry would do the same. A character takes 3 bytes at most.
      if (text.length > LIMITS.frameBytes / 3)
        throw new Problem('too_large', `A request has ${LIMITS.bodyBytes} bytes at most.`);
      const timer = setTimeout(() => this.close(), timeoutMs);
      this.waiting.set(id, (reply) => {
        clearTimeout(timer);
        this.waiting.delete(id);
        if (reply instanceof Problem) return reject(reply);
        if (reply.error) return reject(problemFrom(reply.error));
        accept?.(reply.data);
        resolve(reply.data);
      });
      if (this.unsent) this.unsent.push(text);
      else this.socket.send(text);
    });
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.socket.close();
    for (const settle of this.waiting.values()) settle(noAnswer(`the socket to ${this.url} closed`));
    this.markClosed();
  }

  private receive(data: unknown): void {
    if (this.isClosed) return;
    this.lastMessageAt = performance.now();
    if (typeof data !== 'string') return this.receiver.binary(new Uint8Array(data as ArrayBuffer));
    const frame = JSON.parse(data) as PushFrame | ReplyFrame;
    if ('event' in frame) this.receiver.push(frame);
    else this.waiting.get(frame.id)?.(frame);
  }
}
