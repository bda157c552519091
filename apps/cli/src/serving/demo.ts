import { isIPv6 } from 'node:net';
import { Population } from '#bots';
import { deriveKey, log, type Settings } from '#platform';
import type { Game } from '#server';

const BOTS = 24;
/** They begin briskly, so that there is soon something to look at. */
const BRISK_ACTS = 40;
const BRISK_REST_MS = 700;
const REST_MS = 8000;
const LOOPBACK: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

async function play({ plugins }: Game, url: string, secret: string, signal: AbortSignal): Promise<void> {
  // Their device ids follow from the deployment's secret, so they keep their guilds and nobody else can be them.
  const devices = deriveKey(secret, 'demo bots').toString('hex');
  const population = await Population.signIn({
    url,
    plugins,
    count: BOTS,
    seed: 'demo',
    secret: devices,
    retrySeconds: 90,
  });
  log.info({ bots: population.bots.length }, 'the demo bots are playing');
  await population.play({
    signal,
    restMs: (act) => (act < BRISK_ACTS ? BRISK_REST_MS : REST_MS),
    onFault: (err, behaviour) => signal.aborted || log.warn({ err, behaviour }, 'a demo bot failed'),
  });
  population.close();
}

/** Sets bots to play this very server, through its public API, until it stops. */
export function startDemo(game: Game, { host, secret }: Settings, port: number, stopped: Promise<unknown>): void {
  const stop = new AbortController();
  void stopped.then(() => stop.abort());
  const address = LOOPBACK[host] ?? host;
  play(game, `http://${isIPv6(address) ? `[${address}]` : address}:${port}`, secret, stop.signal).catch(
    (err: unknown) => stop.signal.aborted || log.error({ err }, 'the demo bots could not begin'),
  );
}
