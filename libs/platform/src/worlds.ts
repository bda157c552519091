// What passes between a world and the other roles.
import { Problem } from '#protocol';
import type { Database } from '#store';

export const WORLD = 'world';

/** Gives the check that a world exists. No world is ever removed, so each is looked up once. */
export function worldCheck(database: Database): (id: string) => Promise<void> {
  const known = new Set<string>();
  return async (id) => {
    if (known.has(id)) return;
    if ((await database.world.count({ where: { id } })) === 0)
      throw new Problem('not_found', `There is no world ${id}.`);
    known.add(id);
  };
}

/** From an operator: the read that gives a march's guild. */
export const FIND_MARCH = 'world.findMarch';

/** From a guild: vessels for a new march. */
export const MUSTER = 'world.muster';
/** From a guild: a march carries a copy that the guild no longer owns. */
export const DISARM_MARCH = 'world.disarmMarch';
/** From a guild: its name or alliance may have changed. */
export const REFRESH_MEMBER = 'world.refreshMember';
/** From a plundered guild: its `Raid`, with what was taken as the message's goods. */
export const LOOT = 'world.loot';

export const RELEASE_MARCH = 'world.release';
export const PAY_OUT = 'world.payOut';
export const PLUNDER = 'world.plunder';

/** What is paid comes as the message's goods. */
export interface Payout {
  readonly reason: string;
  readonly reference: string;
}

export interface Raid {
  readonly guildId: string;
  readonly marchId: number;
  readonly limit: number;
}

/** A guild as meta knew it when it passed a call on. */
export interface Standing {
  readonly name: string;
  readonly allianceId?: string | undefined;
  readonly officer: boolean;
}

/** From a gateway. A line is its link to one world, and also the topic on which the world publishes `MapFrames`. */
export const WATCH = 'world.watch';

export interface Watch {
  readonly line: string;
  /** A screen without a viewport is gone. With no screens, the call only keeps the line alive. */
  readonly screens: readonly { id: number; viewport?: { x: number; y: number; width: number; height: number } }[];
}

export interface LineState {
  /** The number of the last batch that was published. */
  readonly seq: number;
  readonly screens: number;
}

/** One tick's frames for one line. */
export interface MapFrames {
  /** Each frame's screen, and then its length. */
  readonly index: readonly number[];
  /** The frames one after another, in base64. */
  readonly bytes: string;
}
