// Node accepts one connection in each turn of its event loop, so long turns would keep new clients out.

/** How long work is put off while each turn brings another connection. */
const ACCEPT_MS = 20;

let connections = 0;

export function countConnection(): void {
  connections++;
}

/** Like `setImmediate`, but lets the connections that are waiting be accepted first, in short turns. */
export function inNextTurn(work: () => void): void {
  let seen = connections;
  let deadline: number | undefined;
  setImmediate(function check() {
    if (seen === connections) return work();
    seen = connections;
    deadline ??= performance.now() + ACCEPT_MS;
    if (performance.now() < deadline) setImmediate(check);
    else work();
  });
}
