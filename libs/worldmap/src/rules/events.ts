import type { TeamSpec } from '#content';
import type { Tile } from '../tiles.js';
import type { Amounts, Fight, Site } from './rows.js';

export interface Report {
  readonly battleId: string;
  readonly guildId: string;
  readonly marchId: number;
  readonly tile: Tile;
  readonly side: 'a' | 'b';
  readonly against: Fight['against'];
  readonly enemyGuildId: string | undefined;
  readonly outcome: 'won' | 'lost' | 'draw' | 'void';
  readonly health: readonly number[];
}

export type Delivery = 'load' | 'plunder' | 'spoils' | 'capture';

/** Side effects that the rules ask their host to carry out. */
export type WorldEvent =
  | {
      readonly type: 'fight';
      readonly battleId: string;
      readonly guildId: string;
      readonly enemyGuildId: string | undefined;
      readonly teams: [TeamSpec, TeamSpec];
      /** Whose troops the enemy is, unless it is a march. */
      readonly site: Site | undefined;
    }
  | { readonly type: 'report'; readonly report: Report }
  | { readonly type: 'release'; readonly guildId: string; readonly ticket: string }
  | {
      readonly type: 'deliver';
      readonly guildId: string;
      readonly load: Amounts;
      readonly reason: Delivery;
      readonly sourceId: number;
    }
  | {
      readonly type: 'plunder';
      readonly victimId: string;
      readonly guildId: string;
      readonly marchId: number;
      readonly limit: number;
      readonly battleId: string | undefined;
    }
  | { readonly type: 'homeRemoved'; readonly guildId: string };

export type RefusalCode =
  | 'not_found'
  | 'blocked_tile'
  | 'unreachable'
  | 'not_your_march'
  | 'march_busy'
  | 'invalid_order'
  | 'not_permitted'
  | 'limit_reached'
  | 'shielded'
  | 'in_use'
  | 'locked';

/** An order that the rules refuse. The message is for the player. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    /** When it ends, if that is known. */
    readonly until?: number,
  ) {
    super(message);
  }
}
