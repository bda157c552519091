// Chooses a guild's release, for each call that it gets.
import type { Overlay } from '#content';
import { log } from '#platform';
import type { Release } from '../releases/release.js';
import { meets } from './conditions.js';
import type { ReadContext } from './read-context.js';

const reported = new WeakSet<Overlay>();

/** A condition that fails must not fail every call of the guild, so it counts as unmet. */
function holds(guild: ReadContext, overlay: Overlay): boolean {
  try {
    return meets(guild, overlay.requires);
  } catch (error) {
    if (!reported.has(overlay)) log.error({ err: error, overlay: overlay.id }, "an overlay's condition failed");
    reported.add(overlay);
    return false;
  }
}

/** A guild that is being founded has no founding date yet, so conditions see it as founded now. */
function asFounded(guild: ReadContext): ReadContext {
  const { state, now } = guild;
  return state.document.version > 0
    ? guild
    : { ...guild, state: { ...state, document: { ...state.document, foundedAt: now } } };
}

/**
 * Conditions are evaluated under `guild.release`, the base release, so that no overlay can affect whether another runs.
 */
export function releaseOf(guild: ReadContext): Release {
  const { release, conditional } = guild.release.at(guild.now);
  if (conditional.length === 0) return release;
  const subject = asFounded(guild);
  return release.with(conditional.filter((place) => holds(subject, release.pack.overlays[place]!)));
}
