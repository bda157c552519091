import { IncomingMessage } from 'node:http';

/**
 * Java's client and `curl --http2` offer `Upgrade: h2c` with an ordinary request, and expect an ordinary answer.
 * Node hands every request whose `upgrade` is true to the WebSocket listener, and Node 20 has no option to choose.
 */
export class WebSocketOnlyRequest extends IncomingMessage {
  /** Only declared, since the base class sets it before a field would be initialised. */
  declare private offersUpgrade: boolean | null;

  get upgrade(): boolean {
    return !!this.offersUpgrade && (this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket');
  }

  set upgrade(offered: boolean | null) {
    this.offersUpgrade = offered;
  }
}
