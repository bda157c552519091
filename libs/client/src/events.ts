import type { Problem } from '#protocol/wire';
import type { PatchRecord } from '#worldmap/view';
import type { Pushes } from './types/operations.js';

/** What the kernel and the plugins push, and what happens to the client itself. */
export type Events<C = never> = ClientEvents & Pushes<C>;

export interface ClientEvents {
  /** The socket has signed in. Missed pushes follow; notices sent while it was away are lost. */
  connected: { resumed: boolean };
  /** The socket has closed. Unless the client closed it, it is opened again. */
  disconnected: Record<string, never>;
  /** The guild may no longer hear a topic to which the client had subscribed. */
  unsubscribed: { topic: string; problem: Problem };
  /** The tokens are gone: sign in again. */
  signedOut: Problem;
  /** What one frame changed in the view that `watch` gave. */
  map: PatchRecord[];
  /** A binary frame. */
  binary: Uint8Array;
}

export class Listeners {
  private readonly byEvent = new Map<string, Set<(data: never) => void>>();

  add<Event extends keyof Events>(event: Event, listener: (data: Events[Event]) => void): () => void {
    const listeners = this.byEvent.get(event) ?? new Set();
    this.byEvent.set(event, listeners.add(listener));
    return () => void listeners.delete(listener);
  }

  emit<Event extends keyof Events>(event: Event, data: Events[Event]): void {
    for (const listener of Array.from(this.byEvent.get(event) ?? [])) {
      try {
        listener(data as never);
      } catch (error) {
        // Reported as any uncaught error is, but apart, so that other listeners and the socket go on.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
