import type { WebSocket } from 'ws';
import type { Router } from '#actors';
import type { PushBus } from '#platform';
import { FIND_WORLD, socketWatch, WORLD } from '#protocol';
import { validate } from '../input/validate.js';
import { MapLine } from './map-line.js';

const BEAT_MS = 500;

/** The viewports of this gateway's sockets. A socket watches one world at a time. */
export class MapLines {
  private readonly lines = new Map<string, MapLine>();
  private readonly beats = setInterval(() => this.beat(), BEAT_MS);

  constructor(
    private readonly router: Router,
    private readonly bus: PushBus,
  ) {}

  async watch(socket: WebSocket, data: unknown): Promise<void> {
    const { worldId: id, viewport } = validate(socketWatch, data);
    if (!this.lines.has(id)) await this.router.call({ kind: WORLD, id, op: FIND_WORLD, input: {} }, true);
    for (const [worldId, line] of this.lines) if (worldId !== id || !viewport) line.leave(socket);
    if (!viewport || socket.readyState !== socket.OPEN) return;
    const line = this.lines.get(id) ?? new MapLine(id, this.router, this.bus);
    this.lines.set(id, line);
    await line.watch(socket, viewport);
  }

  leave(socket: WebSocket): void {
    for (const line of this.lines.values()) line.leave(socket);
  }

  close(): void {
    clearInterval(this.beats);
  }

  private beat(): void {
    for (const [id, line] of this.lines) {
      if (line.viewers.size > 0) line.beat();
      else if (this.lines.delete(id)) line.close();
    }
  }
}
