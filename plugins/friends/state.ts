import { z } from '#contract';
import type { Guild as GuildOf, GuildReader, Operations as OperationsOf } from '#server';
import type { friendsContract } from './contract/index.js';

/** How many requests the guild has sent on a day, which is counted from 1970 in UTC. */
export const state = z.object({ day: z.int().default(0), requests: z.int().default(0) });

type Contract = typeof friendsContract;
type State = z.output<typeof state>;
export type Guild = GuildOf<Contract, State>;
export type Reader = GuildReader<Contract, State>;
export type Operations = OperationsOf<Contract, State>;
