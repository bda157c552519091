import type { Problem } from '#protocol/wire';
import type { PatchRecord } from '#worldmap/view';
import type { Pushes } from './types/operations.js';

/** The data of every event that `on` takes, by name: the server's pushes and the client's own events. */
export type Events<C = never> = ClientEvents & Pushes<C>;

export interface ClientEvents {
  /** The socket has signed in. Missed pushes follow; notices sent while it was away are lost. */
  connected: { resumed: boolean };
  /** The socket has closed. Unless the client closed it, it is opened again. */
  disconnected: Record<string, never>;
  /** The server has refused to reopen the socket, as for a banned guild. The client has stopped trying. */
  connectionRefused: Problem;
  /** After a reconnection, the server has refused the view that `watch` returned. The view is now closed. */
  viewRefused: Problem;
  /** The server has refused to renew the subscription to this topic, so it has ended. */
  unsubscribed: { topic: string; problem: Problem };
  /** The session has ended, and its tokens are deleted. The player must sign in again. */
  signedOut: Problem;
  /** The objects that have entered, changed or left in the view that `watch` returned. */
  map: PatchRecord[];
  /** A binary frame has arrived. The map view reads its own frames, so most games can ignore this. */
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
        // It is thrown again in a microtask, so that it is reported as uncaught while other listeners and the socket go
        // on.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}
