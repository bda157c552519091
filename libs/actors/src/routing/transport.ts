// Calls between processes: Nest's TCP transport, under TLS with a key that only the deployment knows.
import type { AddressInfo, Server, Socket } from 'node:net';
import { ClientTCP, JsonSocket, ServerTCP } from '@nestjs/microservices';
import { InvalidTcpDataReceptionException } from '@nestjs/microservices/errors/invalid-tcp-data-reception.exception.js';
import { coalesce, deriveKey, log, toProblem } from '#platform';
import { LIMITS, Problem } from '#protocol';
import { type Answer, type Call, NotOwner, toAnswer, toReply } from '../kind.js';
import type { Endpoint } from '../ownership/leases.js';

const PATTERN = 'call';
const TLS = { ciphers: 'ECDHE-PSK-CHACHA20-POLY1305', minVersion: 'TLSv1.2', maxVersion: 'TLSv1.2' } as const;
/** This is well above the largest upload, since a longer message closes the connection and fails every call on it. */
const MESSAGE_CHARACTERS = 8 * LIMITS.uploadBytes;
/** Calls are refused while this much waits to be sent to one peer. */
const UNSENT_BYTES = 128 * 1024 * 1024;

type Response = Answer | { readonly notOwner: true };

/** Calls and answers of one turn of the event loop leave together. */
class CoalescingSocket extends JsonSocket {
  /**
   * Nest does not pass these options to a subclass. With its defaults, two peers under backpressure both stop reading.
   */
  constructor(socket: Socket) {
    super(socket, { pauseOnBackpressure: false, maxBufferSize: MESSAGE_CHARACTERS, maxSendBufferSize: 0 });
  }

  protected override handleSend(message: unknown, callback?: (error?: unknown) => void): void {
    coalesce(this.socket, setImmediate);
    super.handleSend(message, callback);
  }

  protected override handleDataError(error: unknown, options?: { destroy?: boolean }): void {
    log.error({ err: error }, "a peer's message could not be read");
    super.handleDataError(error, options);
  }
}

/** Nest logs every broken connection as an error, without its cause. A peer that stops or dies breaks its own. */
class QuietServer extends ServerTCP {
  protected override handleError(error: unknown): void {
    if (error instanceof InvalidTcpDataReceptionException) log.debug({ err: error }, "a peer's connection broke");
    else log.error({ err: error }, "a peer's call could not be handled");
  }
}

export class PeerServer {
  private readonly server: ServerTCP;

  constructor(endpoint: Endpoint, secret: string, handle: (call: Call) => Promise<unknown>) {
    const psk = deriveKey(secret, 'peers');
    this.server = new QuietServer({
      ...endpoint,
      socketClass: CoalescingSocket,
      // The callers bound their own calls, and a limit here would let waiting reads hold up writes.
      maxConcurrentMessages: 0,
      tlsOptions: { ...TLS, pskCallback: () => psk, noDelay: true, handshakeTimeout: 5000 },
    });
    this.server.addHandler(PATTERN, (call: Call): Promise<Response> =>
      handle(call).then(toAnswer, (error) =>
        error instanceof NotOwner ? { notOwner: true } : toAnswer(toProblem(error)),
      ),
    );
  }

  /** Starts listening, and returns the port. */
  async listen(): Promise<number> {
    await new Promise((resolve, reject) => this.server.listen((error) => (error ? reject(error) : resolve(error))));
    return (this.server.unwrap<Server>().address() as AddressInfo).port;
  }

  async close(): Promise<void> {
    await this.server.close();
  }
}

/** The connection to another process. It is replaced when that process takes a new lease. */
export class Peer {
  private readonly client: ClientTCP;
  private readonly calls = new Set<() => void>();

  constructor(endpoint: Endpoint, secret: string) {
    const psk = deriveKey(secret, 'peers');
    this.client = new ClientTCP({
      ...endpoint,
      socketClass: CoalescingSocket,
      tlsOptions: { ...TLS, pskCallback: () => ({ psk, identity: 'guildhall' }), checkServerIdentity: () => undefined },
    });
  }

  /** Rejects with `NotOwner` only if the call was certainly not applied. */
  call(call: Call, deadlineMs: number): Promise<unknown> {
    return new Promise((resolve, reject) => {
      let sent = false;
      const end = (reply: unknown) => {
        clearTimeout(timer);
        this.calls.delete(fail);
        if (reply instanceof Error) reject(reply);
        else resolve(reply);
      };
      const fail = () => end(sent ? new Problem('outcome_unknown', 'The owner did not answer.') : new NotOwner());
      const timer = setTimeout(fail, deadlineMs);
      this.calls.add(fail);
      this.client
        .connect()
        .then(() => {
          if (!this.calls.has(fail)) return;
          if (this.client.unwrap<Socket>().writableLength > UNSENT_BYTES) {
            return end(new Problem('unavailable', 'The server is overloaded.'));
          }
          sent = true;
          this.client.send<Response>(PATTERN, call).subscribe({
            next: (response) => end('notOwner' in response ? new NotOwner() : toReply(response)),
            error: fail,
          });
        })
        .catch(fail);
    });
  }

  close(): void {
    for (const fail of this.calls) fail();
    this.client.close();
  }
}
