// `If-Match` and `If-None-Match`, as in RFC 9110.
import { Problem } from '#protocol';
import type { SaveEntry } from '../guild/state.js';

export interface Conditions {
  readonly ifMatch?: string | undefined;
  readonly ifNoneMatch?: string | undefined;
}

/** A proxy that compresses marks the tag as weak, and a socket client has the bare version: both mean the same. */
const lists = (tags: string, { version }: SaveEntry) =>
  tags.split(',').some((tag) => ['*', `${version}`, `"${version}"`, `W/"${version}"`].includes(tag.trim()));

export function requireConditions(stored: SaveEntry | undefined, { ifMatch, ifNoneMatch }: Conditions): void {
  const missed = ifMatch !== undefined && !(stored && lists(ifMatch, stored));
  const excluded = ifNoneMatch !== undefined && stored && lists(ifNoneMatch, stored);
  if (missed || excluded) {
    throw new Problem(
      'version_mismatch',
      stored ? `The save is at version ${stored.version}.` : 'There is no such save.',
    );
  }
}
