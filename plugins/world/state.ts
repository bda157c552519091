import { type Operation, z } from '#contract';
import { dailyTally, type Guild as AnyGuild, type GuildFlow, type GuildReader, type MessageHandlers } from '#server';
import { moveOutcome, type worldContract } from './contract/index.js';

export const state = z.object({
  /** Each world that the guild has asked to join, and those of them that are not known to have given it a home. */
  worldIds: z.array(z.string()).default([]),
  homelessIn: z.array(z.string()).default([]),
  /** What it has lent to worlds. The id is the ticket under which a world gives that back. */
  marches: z
    .array(
      z.object({
        id: z.string(),
        vesselIds: z.array(z.string()),
        /** Marches that Guildhall 0.1.0 sent lack it. */
        artifactIds: z.array(z.string()).optional(),
      }),
    )
    .default([]),
  /** What it has lost to plunder today, and gained by it, in all worlds together. */
  lost: dailyTally,
  gained: dailyTally,
  /** The worlds' answers to its moves, until the requests that wait for them have read them. */
  moves: z.array(moveOutcome).default([]),
});

export type Contract = typeof worldContract;
export type State = z.output<typeof state>;
export type Guild = AnyGuild<Contract, State>;
export type Reader = GuildReader<Contract, State>;
export type Messages = MessageHandlers<Contract, 'guild', Reader, Guild>;
export type Flow = GuildFlow<Contract, State>;

/** An operation as a message to the world's own actor, which answers it. */
export const toWorld = <O extends Operation>({ name, method, input, output }: O) => ({
  name,
  to: 'world',
  readOnly: method === 'GET',
  input: input as O['input'],
  output: output as O['output'],
});
