import type { Logger } from 'pino';

const reported = new WeakSet<object>();

/**
 * Reads a guild's facts, and gives undefined if some plugin fails to answer, as one does that cannot upgrade its state.
 * It is for work that one such guild must not stop. The failure is logged once for each release.
 */
export function unlessBroken<Value>(
  guild: { id: string; log: Logger; content: object },
  read: () => Value,
): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!reported.has(guild.content))
      guild.log.error({ err: error, guild: guild.id }, 'a condition failed, and counts as unmet');
    reported.add(guild.content);
    return undefined;
  }
}
