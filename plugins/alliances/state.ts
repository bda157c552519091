import { z } from '#contract';
import {
  type Actor,
  type ActorOperations,
  type ActorReader,
  type ActorRef,
  dailyTally,
  type ReadContext,
} from '#server';
import type { alliancesContract } from './contract/index.js';
import { allianceView } from './contract/views.js';

/** The role of every new member. */
export const BASE_ROLE = 'member';

/** What each guild keeps. */
export const guildState = z.object({
  /** The guild learns of a change a moment after the alliance has made it, so permissions never rest on this. */
  allianceId: z.string().default(''),
  given: dailyTally,
  received: dailyTally,
});

/** What each alliance keeps. */
export const state = z.object({
  name: z.string().default(''),
  description: z.string().default(''),
  /** Who wrote the description. Null if that is not known. */
  describedBy: z.string().nullable().default(null),
  open: z.boolean().default(false),
  /** Null after its last member has left. */
  leaderId: z.string().nullable().default(null),
  memberCount: z.int().default(0),
  /** That last member, to whom the treasury goes. */
  heirId: z.string().nullable().default(null),
  roles: allianceView.shape.roles.default([
    { id: BASE_ROLE, name: 'Member', rank: 0, permissions: ['chat'] },
    { id: 'officer', name: 'Officer', rank: 50, permissions: ['chat', 'invite', 'kick', 'war'] },
  ]),
});

export type State = z.output<typeof state>;

/** For `create` and `load`, which need no more of the actor than this. */
export const ALLIANCE = { kind: 'alliance', state } as const satisfies ActorRef<State>;

export interface Member {
  readonly roleId: string;
  readonly joinedAt: Date;
}

export interface Request {
  /** A `hidden` invitation is from a member whom the guild blocks. The alliance sees it as any other, and the guild does not. */
  readonly kind: 'application' | 'invitation' | 'hidden';
  readonly at: Date;
}

/** Its rows of `memberships` and `alliance_requests`. */
export interface Cache {
  readonly members: ReadonlyMap<string, Member>;
  readonly requests: ReadonlyMap<string, Request>;
}

type Contract = typeof alliancesContract;
export type Alliance = Actor<Contract, State, Cache>;
export type Reader = ActorReader<Contract, State, Cache>;
export type Operations = ActorOperations<Contract, State, Cache>;
export type Server = ReadContext<Contract>;
