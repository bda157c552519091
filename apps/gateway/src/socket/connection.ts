import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Router } from '#actors';
import { coalesce, type NumberedPush, type PushBus, toProblem } from '#platform';
import { CLOSE_CODES, LIMITS, operations, Problem, type Pushes, socketAuth, WATCH_OP } from '#protocol';
import type { Dispatcher } from '../dispatcher.js';
import { parseJson } from '../input/json.js';
import { validate } from '../input/validate.js';
import { idOf, inputOf, readRequest, replyFrame, type RequestId } from './frames.js';
import type { MapLines } from './map-lines.js';
import { PushStream, type PushTarget } from './push-stream.js';

const byName = new Map(operations.map((operation) => [operation.name, operation]));

export interface Services {
  readonly dispatcher: Dispatcher;
  readonly router: Router;
  readonly bus: PushBus;
  readonly maps: MapLines;
}

/** One client's socket. Every frame that it sends gets exactly one reply. */
export class Connection implements PushTarget {
  /** Cleared by each heartbeat, and set by any sign of life. */
  alive = true;
  /** Set once it has signed in. */
  stream: PushStream | undefined;
  /** Requests sent right behind `auth` wait for it. */
  private signingIn: Promise<unknown> | undefined;
  private authTimer: NodeJS.Timeout | undefined;
  private unanswered = 0;
  private sessionEnded = false;

  constructor(
    readonly socket: WebSocket,
    private readonly wire: Duplex,
    private readonly address: string,
    private readonly services: Services,
  ) {
    const giveUp = () => socket.close(CLOSE_CODES.unauthenticated, 'no "auth" request came');
    this.authTimer = setTimeout(giveUp, LIMITS.socketAuthSeconds * 1000);
  }

  async receive(bytes: Buffer): Promise<void> {
    let id: RequestId = null;
    this.unanswered++;
    try {
      const json = parseJson(bytes);
      id = idOf(json);
      if (this.sessionEnded) throw new Problem('session_ended', 'Sign in again.');
      const refusal = this.services.dispatcher.shed();
      if (refusal) return this.refuse(id, refusal);
      if (this.unanswered > LIMITS.requestsPerSocket) {
        throw new Problem('too_many_pending', `${LIMITS.requestsPerSocket} requests on this socket await their reply.`);
      }
      const { op, data, idempotencyKey } = readRequest(json, bytes.length);
      if (op === 'auth') return await this.authenticate(id, data);
      if (this.signingIn) await this.signingIn;
      const { dispatcher } = this.services;
      const operation = byName.get(op);
      const player = operation?.public ? undefined : this.stream?.player;
      await (player ? dispatcher.limits.guilds.take(player.guildId) : dispatcher.limits.addresses.take(this.address));
      if (!player && !operation?.public && (operation || op === WATCH_OP)) {
        throw new Problem('unauthenticated', 'Send the "auth" request first.');
      }
      if (op === WATCH_OP) {
        await this.services.maps.watch(this.socket, data);
        return this.send(replyFrame(id, {}));
      }
      if (!operation) throw new Problem('not_found', `There is no op "${op}".`);
      const output = await dispatcher.run(operation, inputOf(operation, json, data ?? {}), player, idempotencyKey);
      this.send(replyFrame(id, output, operation));
    } catch (error) {
      this.refuse(id, toProblem(error));
    } finally {
      this.unanswered--;
      this.closeIfEnded();
    }
  }

  push(push: NumberedPush): void {
    if (this.sessionEnded) return;
    this.send(JSON.stringify(push));
    if (push.event !== 'session.ended') return;
    if ((push.data as Pushes['session.ended']).sessionId !== this.stream?.player.sessionId) return;
    this.sessionEnded = true;
    this.closeIfEnded();
  }

  fail(error: unknown): void {
    const { status, code } = toProblem(error);
    this.socket.close(status === 401 ? CLOSE_CODES.unauthenticated : CLOSE_CODES.goingAway, code);
  }

  closed(): void {
    this.services.maps.leave(this.socket);
    clearTimeout(this.authTimer);
    if (this.stream) this.services.bus.unsubscribe(this.stream.player.guildId, this.stream);
  }

  /** The request that ended the session may have come over this socket, and is answered first. */
  private closeIfEnded(): void {
    if (this.sessionEnded && this.unanswered === 0)
      this.socket.close(CLOSE_CODES.unauthenticated, 'the session has ended');
  }

  private async authenticate(id: RequestId, data: unknown): Promise<void> {
    if (this.stream || this.signingIn) throw new Problem('invalid_input', 'This socket has already sent "auth".');
    const attempt = this.join(id, data);
    this.signingIn = attempt.catch(() => {}).then(() => void (this.signingIn = undefined));
    await attempt;
  }

  private async join(id: RequestId, data: unknown): Promise<void> {
    const { dispatcher, router, bus } = this.services;
    const { accessToken, lastSeq } = validate(socketAuth, data);
    const player = dispatcher.tokens.player(accessToken);
    const { guilds, socketsPerGuild } = dispatcher.limits;
    await guilds.take(player.guildId);
    if (bus.subscribers(player.guildId) >= socketsPerGuild) {
      throw new Problem('too_many_pending', `A guild may have ${socketsPerGuild} sockets open.`);
    }
    const stream = new PushStream(router, player, this);
    try {
      await bus.subscribe(player.guildId, stream);
      const catchUp = await stream.ask(lastSeq);
      if (this.socket.readyState !== this.socket.OPEN) return;
      this.stream = stream;
      clearTimeout(this.authTimer);
      this.authTimer = undefined;
      this.send(replyFrame(id, { ...player, seq: catchUp.seq }));
      stream.continueFrom(catchUp);
    } finally {
      if (!this.stream) bus.unsubscribe(player.guildId, stream);
    }
  }

  private refuse(id: RequestId, error: Problem): void {
    this.send(JSON.stringify({ id, error }));
  }

  private send(frame: string): void {
    coalesce(this.wire, (flush) => process.nextTick(flush));
    if (this.socket.bufferedAmount <= LIMITS.socketBufferBytes) this.socket.send(frame);
    else this.socket.close(CLOSE_CODES.tooSlow, 'the client reads too slowly');
  }
}
