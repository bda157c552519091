import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import type { Router } from '#actors';
import { coalesce, GUILD, type NumberedPush, type PushBus, SOCKETS_CLOSED, toProblem } from '#platform';
import { CLOSE_CODES, LIMITS, type Operation, Problem, type Pushes, socketAuth } from '#protocol';
import type { Dispatcher } from '../dispatcher.js';
import { validate } from '../input/validate.js';
import { refusalFrame, replyFrame, type RequestId } from './frames.js';
import type { MapSubscriptions } from './map-subscriptions.js';
import { PushStream, type PushTarget } from './push-stream.js';
import type { Topics } from './topics.js';

/** Only a socket that never signs in is charged to its address, so that many players behind one can reconnect at once. */
export const HANDSHAKE_COST = 4;

export interface Services {
  readonly dispatcher: Dispatcher;
  readonly router: Router;
  readonly bus: PushBus;
  /** By their ops. */
  readonly operations: ReadonlyMap<string, Operation>;
  readonly topics: Topics;
  /** Unset in a game without a world. */
  readonly maps: MapSubscriptions | undefined;
}

/** One client's socket: who has signed in on it, and what is sent to it. */
export class Connection implements PushTarget {
  /** Cleared by each heartbeat, and set by any sign of life. */
  alive = true;
  /** Set once it has signed in. */
  stream: PushStream | undefined;
  /** Requests that have begun and await their reply. */
  unanswered = 0;
  sessionEnded = false;
  private authTimer: NodeJS.Timeout | undefined;

  constructor(
    readonly socket: WebSocket,
    private readonly wire: Duplex,
    readonly address: string,
    readonly services: Services,
  ) {
    const giveUp = () => socket.close(CLOSE_CODES.unauthenticated, 'no "auth" request came');
    this.authTimer = setTimeout(giveUp, LIMITS.socketAuthSeconds * 1000);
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
    this.services.maps?.leave(this.socket);
    this.services.topics.leaveAll(this);
    clearTimeout(this.authTimer);
    if (this.stream) this.services.bus.unsubscribe(this.stream.player.guildId, this.stream);
    else this.services.dispatcher.limits.throttle.spend(this.address, HANDSHAKE_COST);
  }

  /** Tells the guild's owner if this was its last socket here. The owner finds out by itself if this is lost. */
  reportClosed(): void {
    const { bus, router } = this.services;
    const id = this.stream?.player.guildId;
    if (id !== undefined && bus.subscribers(id) === 0)
      router.call({ kind: GUILD, id, op: SOCKETS_CLOSED, input: {} }, true).catch(() => {});
  }

  /** The request that ended the session may have come over this socket, and is answered first. */
  closeIfEnded(): void {
    if (this.sessionEnded && this.unanswered === 0)
      this.socket.close(CLOSE_CODES.unauthenticated, 'the session has ended');
  }

  async authenticate(id: RequestId, data: unknown): Promise<void> {
    if (this.stream) throw new Problem('invalid_input', 'This socket has already sent "auth".');
    const { dispatcher, router, bus } = this.services;
    const { accessToken, lastSeq, clientVersion } = validate(socketAuth, data);
    const player = dispatcher.tokens.player(accessToken);
    const { guilds, socketsPerGuild, anonymousSockets } = dispatcher.limits;
    await guilds.take(player.guildId);
    if (bus.subscribers(player.guildId) >= socketsPerGuild) {
      throw new Problem('too_many_pending', `A guild may have ${socketsPerGuild} sockets open.`);
    }
    const stream = new PushStream(router, { ...player, clientVersion }, this);
    try {
      await bus.subscribe(player.guildId, stream);
      const catchUp = await stream.ask(lastSeq);
      if (this.socket.readyState !== this.socket.OPEN) return;
      this.stream = stream;
      anonymousSockets.release(this.wire);
      clearTimeout(this.authTimer);
      this.authTimer = undefined;
      this.send(replyFrame(id, { ...player, seq: catchUp.seq }));
      stream.continueFrom(catchUp);
    } finally {
      if (!this.stream) bus.unsubscribe(player.guildId, stream);
    }
  }

  refuse(id: RequestId, error: Problem): void {
    this.send(refusalFrame(id, error));
  }

  send(frame: string): void {
    coalesce(this.wire, setImmediate);
    if (this.socket.bufferedAmount <= LIMITS.socketBufferBytes) this.socket.send(frame);
    else this.socket.close(CLOSE_CODES.tooSlow, 'the client reads too slowly');
  }
}
