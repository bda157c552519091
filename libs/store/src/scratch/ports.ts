import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { codeOf } from '../errors.js';

export interface Scratch {
  url: string;
  close: () => Promise<void>;
}

/** These ports are below the ephemeral range, which systems use for port 0 and for outgoing connections. */
const [LOWEST, PAST_HIGHEST] = [20_000, 32_768];

/**
 * A port that stays free until its server starts, and while that server is down. The UDP port of the same number is
 * held until this process ends, so that no other caller, in any process, is given it.
 */
export async function freePort(): Promise<number> {
  const port = randomInt(LOWEST, PAST_HIGHEST);
  const [claim, probe] = [createSocket('udp4').unref(), createServer()];
  try {
    claim.bind(port, '127.0.0.1');
    await once(claim, 'listening');
    await once(probe.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    claim.close();
    if (codeOf(error) !== 'EADDRINUSE') throw error;
    return freePort();
  }
  await once(probe.close(), 'close');
  return port;
}
