import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { EVERYONE, gauge, refuseConnection } from '#platform';
import { CLOSE_CODES, LIMITS, Problem, SOCKET_PATH } from '#protocol';
import { Connection, type Services } from './connection.js';
import { Intake } from './intake.js';

const HEARTBEAT_MS = 30_000;
const FAREWELL_MS = 1000;

const ignore = () => {};

export class SocketServer {
  private readonly connections = new Set<Connection>();
  private readonly intake = new Intake();
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
  private readonly upgrader = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: LIMITS.frameBytes,
  });

  constructor(
    server: Server,
    private readonly services: Services,
  ) {
    server.on('upgrade', (request: IncomingMessage, socket: Duplex, head: Buffer) =>
      this.upgrade(request, socket, head),
    );
    this.upgrader.on('wsClientError', ({ message }, socket) =>
      refuseConnection(socket, new Problem('malformed_request', message)),
    );
    void services.bus.subscribe(EVERYONE, {
      receive: (notices) => this.connections.forEach(({ stream }) => stream?.receive(notices)),
      resume: ignore,
    });
    gauge('guildhall_sockets', 'Open WebSockets', () => this.connections.size);
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.services.maps.close();
    this.upgrader.close();
    for (const { socket } of this.connections) socket.close(CLOSE_CODES.goingAway, 'this server is stopping');
    setTimeout(() => this.connections.forEach(({ socket }) => socket.terminate()), FAREWELL_MS).unref();
  }

  private upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (request.url?.split('?')[0] !== SOCKET_PATH) {
      return refuseConnection(socket, new Problem('not_found', `Only ${SOCKET_PATH} takes an "Upgrade" header.`));
    }
    const address = this.services.dispatcher.limits.addressOf(request);
    this.upgrader.handleUpgrade(request, socket, head, (client) => this.accept(client, socket, address));
  }

  /** Apart from `upgrade`, so that these listeners do not keep the HTTP request in memory. */
  private accept(socket: WebSocket, wire: Duplex, address: string): void {
    const connection = new Connection(socket, wire, address, this.services);
    this.connections.add(connection);
    socket.on('message', (bytes: Buffer) => {
      // Its pong may lie far behind what it has sent.
      connection.alive = true;
      this.intake.heard(socket);
      void connection.receive(bytes);
    });
    socket.on('pong', () => (connection.alive = true));
    // A breach of the protocol. The library closes the socket with the fitting code.
    socket.on('error', ignore);
    socket.on('close', () => {
      this.connections.delete(connection);
      connection.closed();
    });
  }

  private beat(): void {
    for (const connection of this.connections) {
      if (connection.alive) connection.socket.ping();
      else connection.socket.terminate();
      connection.alive = false;
    }
  }
}
