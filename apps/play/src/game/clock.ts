// Every timer reads the server's time, since a device's clock may be wrong or wound forward.
import { Store, useStore } from './store.js';

let clock: { now(): number } = Date;

/** The server's time, in milliseconds since 1970. */
export const serverNow = (): number => clock.now();

const seconds = new Store(serverNow());
setInterval(() => seconds.set(serverNow()), 1000);

/** Takes the time from a client that has been told it by the server. */
export function followClock(client: typeof clock): void {
  clock = client;
  seconds.set(serverNow());
}

/** The server's time, renewed each second. */
export const useNow = (): number => useStore(seconds);
