// Scheduled releases. Players go on gaining things after one is scheduled, so it is checked again when its time comes.
import type { Pack } from '#content';
import { log, now } from '#platform';
import type { Game } from '#server';
import { type Database, isOutage, liveActivation, nextPosition, sqlState } from '#store';
import type { Release } from './release.js';
import { findStranded, strandedMessage } from './stranded.js';

export const UNIQUE_VIOLATION = '23505';
const WAITING = { position: null, heldBecause: null };

interface Releases {
  readonly database: Database;
  readonly game: Game;
  stored(hash: string): Promise<Release>;
}

/** Returns the reason why a release cannot go live, if there is one. */
async function obstacle(releases: Releases, live: Pack, due: { hash: string; retire: string[] }) {
  let next: Pack;
  try {
    next = (await releases.stored(due.hash)).requireMechanics().pack;
  } catch (error) {
    if (isOutage(error)) throw error;
    return `This server cannot run it: ${(error as Error).message}`;
  }
  const stranded = await findStranded(releases, live, next, due.retire);
  return stranded.length > 0 ? strandedMessage(stranded) : undefined;
}

/** Makes each activation whose time has come live, or holds it for an operator. Every meta process may try at once. */
export async function activateDue(releases: Releases): Promise<boolean> {
  const { database } = releases;
  const { activation } = database;
  const waiting = await activation.findMany({
    where: { ...WAITING, at: { lte: new Date(now()) } },
    orderBy: [{ at: 'asc' }, { id: 'asc' }],
  });
  for (const due of waiting) {
    const live = await liveActivation(database);
    const heldBecause = live ? await obstacle(releases, (await releases.stored(live.hash)).pack, due) : undefined;
    try {
      const { count } = await activation.updateMany({
        where: { id: due.id, ...WAITING },
        data: heldBecause ? { heldBecause } : { position: nextPosition(live) },
      });
      if (heldBecause && count > 0) {
        log.error({ hash: due.hash, activation: due.id, reason: heldBecause }, 'a scheduled release is held');
      }
    } catch (error) {
      // Another release went live during the check, so the next round checks against that one.
      if (sqlState(error) === UNIQUE_VIOLATION) break;
      throw error;
    }
  }
  return waiting.length > 0;
}
