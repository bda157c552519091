// Saves near the size limit fill the buffers of every link on their way, which the bots' ordinary saves never do.
import { deepStrictEqual, equal, ok } from 'node:assert';
import { randomBytes } from 'node:crypto';
import type { Behaviour, Bot, Population } from '#bots';

export const SAVERS = 4;
/** How the request of `LARGE_SAVE` begins. That behaviour notices every write that is applied twice. */
export const LARGE_PUT = 'PUT /v1/saves/large ';
const BURST_KEYS = 20;
/** A link that has stalled comes back only with a call's timeout, after 30 seconds. */
const BURST_SECONDS = 25;
/** In base64 these are 240 KiB, which no compression shrinks much. */
const RANDOM_BYTES = 180 * 1024;

async function write(bot: Bot, key: string): Promise<void> {
  const value = { data: randomBytes(RANDOM_BYTES).toString('base64') };
  const before = bot.journal?.saves.get(key)?.version ?? 0;
  const { version } = await bot.call('saves.put', { key, value });
  bot.journal?.saves.set(key, { version, value });
  equal(version, before + 1, `One write took the save ${key} from version ${before} to ${version}.`);
}

export const LARGE_SAVE: Behaviour = { name: 'store a large save', weight: 1, run: (bot) => write(bot, 'large') };

/** Each saver writes many saves at once, and meanwhile reads another as often. */
export async function burstOfSaves({ bots }: Population): Promise<void> {
  const start = performance.now();
  await Promise.all(
    bots.map(async (bot) => {
      await write(bot, 'read');
      const expected = { key: 'read', ...bot.journal?.saves.get('read') };
      const read = async () => deepStrictEqual(await bot.call('saves.get', { key: 'read' }), expected);
      await Promise.all(Array.from({ length: BURST_KEYS }, (_, n) => Promise.all([write(bot, `burst-${n}`), read()])));
    }),
  );
  const seconds = (performance.now() - start) / 1000;
  ok(seconds <= BURST_SECONDS, `The saves took ${seconds.toFixed(0)} s.`);
}
