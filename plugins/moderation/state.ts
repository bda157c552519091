import { type done, z } from '#contract';
import type { Actor, ActorOperations, ActorReader, ReadContext } from '#server';
import type { moderationContract } from './contract/index.js';

/** There is one queue. Its actor takes reports and operators' decisions one at a time, so every limit is exact. */
export const QUEUE_ID = 'queue';

export const state = z.object({ lastCaseId: z.int().default(0) });

export type Contract = typeof moderationContract;
type State = z.output<typeof state>;
export type Done = z.output<typeof done>;
export type Server = ReadContext<Contract>;
export type Queue = Actor<Contract, State>;
export type Reader = ActorReader<Contract, State>;
export type Operations = ActorOperations<Contract, State>;
