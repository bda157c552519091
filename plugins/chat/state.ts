import { z } from '#contract';
import type { Guild as AnyGuild, GuildFlow, GuildReader, Operations as OperationsOf, ReadContext } from '#server';
import type { chatContract } from './contract/index.js';

export const state = z.object({
  /** The conversations that the guild has begun in the last hour. */
  begun: z.array(z.object({ guildId: z.string(), at: z.number() })).default([]),
});

export type Contract = typeof chatContract;
export type State = z.output<typeof state>;
export type Server = ReadContext<Contract>;
export type Guild = AnyGuild<Contract, State>;
export type Reader = GuildReader<Contract, State>;
export type Flow = GuildFlow<Contract, State>;
export type Operations = OperationsOf<Contract, State>;
