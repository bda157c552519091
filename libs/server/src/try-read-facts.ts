import type { Logger } from 'pino';

const reported = new WeakSet<object>();

/**
 * Runs `read`, and returns undefined if it throws, as reading a fact does when a plugin cannot upgrade that guild's
 * state. Use it in work over many guilds, which one broken guild must not stop. The failure is logged once for each
 * release.
 */
export function tryReadFacts<Value>(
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
