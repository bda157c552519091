import { z } from '#contract';
import { type Guild as AnyGuild, type GuildReader, nextPeriod, own } from '#server';
import { isOver } from './bosses.js';
import type { Raid } from './contract/content.js';
import { bossKey, type RaidsContract } from './contract/index.js';

/**
 * A guild's attacks on one raid. They tie it to one alliance until the boss's period ends, so that changing alliances
 * gains nothing.
 */
const attacks = z.object({
  allianceId: z.string(),
  start: z.number(),
  end: z.number(),
  /** In the whole period. */
  total: z.int(),
  /** Of the attempts that last until `attemptsEnd`. */
  used: z.int(),
  attemptsEnd: z.number(),
});

export const state = z.object({
  /** By raid. */
  attacks: z.record(z.string(), attacks).default({}),
  /** The bosses that the guild has hurt, until their periods end. `assets` keeps releases from dropping a reward. */
  stakes: z.array(bossKey.extend({ assets: z.array(z.string()), claimed: z.boolean() })).default([]),
});

type State = z.output<typeof state>;
export type Guild = AnyGuild<RaidsContract, State>;
export type Reader = GuildReader<RaidsContract, State>;

export function attacksOn({ state, now }: Guild | Reader, raidId: string) {
  const attacks = own(state.attacks, raidId);
  return attacks && !isOver(attacks, now) ? attacks : undefined;
}

/** How many attempts the guild has used, and until when they count. `end` is that of the boss's period. */
export function attemptsOn(guild: Guild | Reader, { id, attemptsReset }: Raid, end: number) {
  const { used = 0, attemptsEnd = 0 } = attacksOn(guild, id) ?? {};
  if (guild.now < attemptsEnd) return { used, attemptsEnd };
  return { used: 0, attemptsEnd: Math.min(end, nextPeriod(attemptsReset, guild.now)?.start ?? end) };
}
