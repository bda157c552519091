import type { WebSocket } from 'ws';
import type { Router } from '#actors';
import type { PushBus } from '#platform';
import { FIND_WORLD, socketWatch, WORLD } from '#protocol';
import { validate } from '../input/validate.js';
import { WorldSubscription } from './world-subscription.js';

const HEARTBEAT_MS = 500;

/** The viewports of this gateway's sockets. A socket watches one world at a time. */
export class MapSubscriptions {
  private readonly subscriptions = new Map<string, WorldSubscription>();
  private readonly heartbeats = setInterval(() => this.heartbeat(), HEARTBEAT_MS);

  constructor(
    private readonly router: Router,
    private readonly bus: PushBus,
  ) {}

  async watch(socket: WebSocket, data: unknown): Promise<void> {
    const { worldId: id, viewport } = validate(socketWatch, data);
    if (!this.subscriptions.has(id)) await this.router.call({ kind: WORLD, id, op: FIND_WORLD, input: {} }, true);
    for (const [worldId, subscription] of this.subscriptions)
      if (worldId !== id || !viewport) subscription.leave(socket);
    if (!viewport || socket.readyState !== socket.OPEN) return;
    const subscription = this.subscriptions.get(id) ?? new WorldSubscription(id, this.router, this.bus);
    this.subscriptions.set(id, subscription);
    await subscription.watch(socket, viewport);
  }

  leave(socket: WebSocket): void {
    for (const subscription of this.subscriptions.values()) subscription.leave(socket);
  }

  close(): void {
    clearInterval(this.heartbeats);
  }

  private heartbeat(): void {
    for (const [id, subscription] of this.subscriptions) {
      if (subscription.viewers.size > 0) subscription.heartbeat();
      else if (this.subscriptions.delete(id)) subscription.close();
    }
  }
}
