import type { Writable } from 'node:stream';

/** Call before a write. All that is written until `later` calls back shares one system call. */
export function coalesce(stream: Writable, later: (flush: () => void) => unknown): void {
  if (stream.writableCorked > 0) return;
  stream.cork();
  later(() => stream.uncork());
}
