import { toProblem } from '#platform';
import { LIMITS, type Operation, Problem, SUBSCRIBE_OP, UNSUBSCRIBE_OP, WATCH_OP } from '#protocol';
import { isBoundedRead, parseCost, replyCost, requestCost } from '../limits/cost.js';
import type { Connection } from './connection.js';
import { idOf, inputOf, readRequest, replyFrame, type SocketRequest } from './frames.js';
import type { Intake } from './intake.js';

/** The ops that change what a socket hears, and so have no REST route. */
const SOCKET_OPS = new Map<string, { cost: number; run(connection: Connection, data: unknown): unknown }>([
  [WATCH_OP, { cost: 4, run: ({ services, socket }, data) => services.maps?.watch(socket, data) }],
  [SUBSCRIBE_OP, { cost: 4, run: (connection, data) => connection.services.topics.subscribe(connection, data) }],
  [UNSUBSCRIBE_OP, { cost: 1, run: (connection, data) => connection.services.topics.unsubscribe(connection, data) }],
]);

/** Made once, so that a refusal costs no stack trace. */
const TOO_MANY = new Problem(
  'too_many_pending',
  `${LIMITS.requestsPerSocket} requests on this socket await their reply.`,
);

/** A ping or a pong. It is charged like any frame, but is no request. */
interface ControlFrame {
  readonly ping?: Buffer;
  readonly pong?: Buffer;
}

export type Frame = Buffer | ControlFrame;

/** Goes on at once if there is nothing to wait for, so that a caller within its limits pays for no promise. */
const after = (
  turn: Promise<void> | undefined,
  next: () => Promise<void> | undefined,
  refuse?: (error: unknown) => void,
) => (turn ? turn.then(next, refuse) : next());

/** Charges, reads and answers the frames of one socket. Every request gets exactly one reply. */
export class Requests {
  private isFirst = true;

  constructor(
    private readonly connection: Connection,
    private readonly intake: Intake,
  ) {}

  /** Gives a promise if the next frame must wait: for the gateway's time, the caller's turn, or the reply to `auth`. */
  take(frame: Frame): Promise<void> | undefined {
    // A socket that is held back counts as alive, since its pong may be queued behind its other frames.
    this.connection.alive = true;
    if (!Buffer.isBuffer(frame) && frame.pong) this.intake.notePong(this.connection.socket, frame.pong);
    const cost = parseCost(Buffer.isBuffer(frame) ? frame.length : 0);
    return after(this.intake.enter(this.connection.socket, cost), () => this.charge(frame, cost));
  }

  private charge(frame: Frame, cost: number): Promise<void> | undefined {
    const { connection } = this;
    // Apart from the address's other requests, so that a flood of frames does not keep its players from signing in.
    const caller = connection.stream?.player.guildId ?? `sockets of ${connection.address}`;
    // For the same reason, an `auth` that comes first waits for nobody. The handshake's cost covers it.
    const isFree = this.isFirst && cost === 1;
    this.isFirst = false;
    const turn = isFree ? undefined : this.limits.throttle.enter(caller, cost);
    const next = () => (Buffer.isBuffer(frame) ? this.read(frame, caller) : this.pong(frame));
    return after(turn, next, (error) => Buffer.isBuffer(frame) && connection.refuse(idOf(frame), toProblem(error)));
  }

  private pong({ ping }: ControlFrame): undefined {
    if (ping) this.connection.socket.pong(ping);
  }

  private get limits() {
    return this.connection.services.dispatcher.limits;
  }

  private read(bytes: Buffer, caller: string): Promise<void> | undefined {
    const { connection } = this;
    const refusal = this.refusal();
    if (refusal) {
      connection.refuse(idOf(bytes), refusal);
      return undefined;
    }
    let request: SocketRequest;
    try {
      request = readRequest(bytes);
    } catch (error) {
      const refuse = (cause: unknown) => connection.refuse(idOf(bytes), toProblem(cause));
      return this.count().then(() => refuse(error), refuse);
    }
    const refuse = (error: unknown) => connection.refuse(request.id, toProblem(error));
    if (request.op === 'auth') return connection.authenticate(request.id, request.data).catch(refuse);
    const operation = connection.services.operations.get(request.op);
    const isRead = !!operation && isBoundedRead(operation);
    const rest = requestCost(operation ?? SOCKET_OPS.get(request.op) ?? {}, bytes.length) - parseCost(bytes.length);
    const begin = () => void this.answer(request, operation, caller, isRead);
    return after(rest > 0 || isRead ? this.limits.throttle.enter(caller, rest, isRead) : undefined, begin, refuse);
  }

  /** A refusal that does not depend on the frame, which therefore need not be parsed. */
  private refusal(): Problem | undefined {
    const { sessionEnded, unanswered, services, socket, stream } = this.connection;
    if (sessionEnded) return new Problem('session_ended', 'Sign in again.');
    if (unanswered >= LIMITS.requestsPerSocket) return TOO_MANY;
    // Requests that were read together reach the dispatcher together, so only the first may count on the guild's reserved place.
    return services.dispatcher.shed(stream?.player, {
      isStale: this.intake.isStale(socket),
      mayReserve: unanswered === 0,
    });
  }

  /** Counts a request against the rate of its guild, or of its address if it is made without signing in. */
  private count(): Promise<unknown> {
    const player = this.connection.stream?.player;
    return player ? this.limits.guilds.take(player.guildId) : this.limits.addresses.take(this.connection.address);
  }

  private async answer(request: SocketRequest, operation: Operation | undefined, caller: string, isRead: boolean) {
    const { connection } = this;
    connection.unanswered++;
    try {
      const reply = replyFrame(request.id, await this.run(request, operation), operation);
      this.limits.throttle.spend(caller, replyCost(operation ?? {}, reply));
      connection.send(reply);
    } catch (error) {
      connection.refuse(request.id, toProblem(error));
    } finally {
      if (isRead) this.limits.throttle.endRead(caller);
      connection.unanswered--;
      connection.closeIfEnded();
    }
  }

  private async run(request: SocketRequest, operation: Operation | undefined): Promise<unknown> {
    const { stream, address, services } = this.connection;
    const { op, data, idempotencyKey } = request;
    const player = operation?.public ? undefined : stream?.player;
    await (operation?.public ? this.limits.addresses.take(address) : this.count());
    const socketOp = op === WATCH_OP && !services.maps ? undefined : SOCKET_OPS.get(op);
    if (!operation && !socketOp) throw new Problem('not_found', `There is no op "${op}".`);
    if (!player && !operation?.public) throw new Problem('unauthenticated', 'Send the "auth" request first.');
    if (operation) return services.dispatcher.run(operation, inputOf(operation, request), player, idempotencyKey);
    await socketOp?.run(this.connection, data);
    return {};
  }
}
