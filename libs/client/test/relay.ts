import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A network between the client and a server, which can lose replies or be down. */
export async function startRelay(target) {
  const open = new Set<import('node:net').Socket>();
  const server = createServer((near) => {
    if (relay.down) return near.destroy();
    const far = connect(Number(new URL(target()).port), '127.0.0.1');
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      open.add(one);
      one.on('error', () => {}).on('close', () => (open.delete(one), other.destroy()));
    }
    near.pipe(far);
    let silent = false;
    far.on('data', (bytes) => {
      if (relay.lose && bytes.includes(relay.lose)) {
        relay.lose = undefined;
        relay.lost++;
        silent = true;
        if (!relay.quietly) near.destroy();
      }
      if (!silent) near.write(bytes);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const relay = {
    url: `http://127.0.0.1:${server.address().port}`,
    down: false,
    /** The next reply that holds this text is lost, with its connection; `quietly`, that stays open and dead. */
    lose: undefined,
    quietly: false,
    lost: 0,
    cut() {
      relay.down = true;
      for (const socket of open) socket.destroy();
    },
    close() {
      relay.cut();
      server.close();
    },
  };
  return relay;
}
