// Every timer reads the server's time, since a device's clock may be wrong or wound forward.
import { Store, useStore } from './store.js';

let offsetMs = Date.now() - performance.now();

/** The server's time, in milliseconds since 1970. */
export const serverNow = (): number => performance.now() + offsetMs;

const seconds = new Store(serverNow());
setInterval(() => seconds.set(serverNow()), 1000);

export function setServerTime(now: number): void {
  offsetMs = now - performance.now();
  seconds.set(now);
}

/** The server's time, renewed each second. */
export const useNow = (): number => useStore(seconds);
