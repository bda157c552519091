import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { EVERYONE, gauge, refuseConnection, toProblem } from '#platform';
import { CLOSE_CODES, LIMITS, Problem, SOCKET_PATH } from '#protocol';
import { Audience } from './audience.js';
import { Connection, HANDSHAKE_COST, type Services } from './connection.js';
import { Inbox } from './inbox.js';
import { Intake } from './intake.js';
import { type Frame, Requests } from './requests.js';

const HEARTBEAT_MS = 30_000;
/** How long a client has to answer a close frame. */
const CLOSE_GRACE_MS = 1000;

const ignore = () => {};

export class SocketServer {
  private readonly connections = new Set<Connection>();
  private isStopping = false;
  private readonly intake = new Intake();
  private readonly heartbeat = setInterval(() => this.pingAll(), HEARTBEAT_MS);
  private readonly upgrader = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    // A ping is answered in its turn, or one packet could ask for thousands of pongs.
    autoPong: false,
    maxPayload: LIMITS.frameBytes,
  });

  constructor(
    server: Server,
    private readonly services: Services,
  ) {
    server.on(
      'upgrade',
      (request: IncomingMessage, socket: Duplex, head: Buffer) => void this.upgrade(request, socket, head),
    );
    this.upgrader.on('wsClientError', ({ message }, socket, request) =>
      this.refuse(socket, request, new Problem('malformed_request', message)),
    );
    void services.bus.subscribe(EVERYONE, new Audience(this.connections));
    gauge('guildhall_sockets', 'Open WebSockets', () => this.connections.size);
  }

  close(): void {
    this.isStopping = true;
    clearInterval(this.heartbeat);
    this.services.maps?.close();
    this.upgrader.close();
    for (const { socket } of this.connections) socket.close(CLOSE_CODES.goingAway, 'this server is stopping');
    setTimeout(() => this.connections.forEach(({ socket }) => socket.terminate()), CLOSE_GRACE_MS).unref();
  }

  private async upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const { limits } = this.services.dispatcher;
    const address = limits.addressOf(request);
    if (!limits.anonymousSockets.admit(address, socket)) return;
    // Node has taken its own listener off, and the library adds one only with the handshake.
    socket.on('error', ignore);
    try {
      await limits.throttle.enter(address, 0);
    } catch (error) {
      return refuseConnection(socket, toProblem(error));
    }
    if (request.url?.split('?')[0] !== SOCKET_PATH) {
      return this.refuse(socket, request, new Problem('not_found', `The WebSocket is at ${SOCKET_PATH}.`));
    }
    this.upgrader.handleUpgrade(request, socket, head, (client) => this.accept(client, socket, address));
  }

  private refuse(socket: Duplex, request: IncomingMessage, problem: Problem): void {
    const { limits } = this.services.dispatcher;
    limits.throttle.spend(limits.addressOf(request), HANDSHAKE_COST);
    refuseConnection(socket, problem);
  }

  /** Apart from `upgrade`, so that these listeners do not keep the HTTP request in memory. */
  private accept(socket: WebSocket, wire: Duplex, address: string): void {
    const connection = new Connection(socket, wire, address, this.services);
    this.connections.add(connection);
    const inbox = new Inbox<Frame>(socket, new Requests(connection, this.intake));
    socket.on('message', (bytes: Buffer) => inbox.add(bytes));
    socket.on('ping', (ping) => inbox.add({ ping }));
    socket.on('pong', (pong) => inbox.add({ pong }));
    // A breach of the protocol. The library sends the fitting close code, but would read on for as long as 30 seconds.
    socket.on('error', () => setTimeout(() => socket.terminate(), CLOSE_GRACE_MS).unref());
    socket.on('close', () => {
      this.connections.delete(connection);
      inbox.close();
      this.intake.forget(socket);
      connection.closed();
      // The clients of a gateway that stops move to another, and their friends need not hear of it.
      if (!this.isStopping) connection.reportClosed();
    });
  }

  private pingAll(): void {
    for (const connection of this.connections) {
      if (connection.alive) connection.socket.ping();
      else connection.socket.terminate();
      connection.alive = false;
    }
  }
}
