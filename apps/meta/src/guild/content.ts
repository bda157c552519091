// Which content a guild may read. A release that has not been live, an overlay that has not begun and another
// segment's overlay are secrets.
import { canRunTogether, isForEveryone, keptBy, type Overlay, periodAt, timeOrNull, wasOpen } from '#content';
import { api, Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { baseOfHash, type Derivation, derivationOf, derivedHash } from '#store';
import type { Release } from '../releases/release.js';
import type { Releases } from '../releases/releases.js';
import { catalogue } from './catalogue.js';
import { type Handler, query } from './handlers.js';
import { ownsEntry } from './inventory.js';
import { type ReadContext, requireLiving } from './read-context.js';

const HASH = /^[0-9a-f]{64}$/;

const ownsPartOf = ({ state }: ReadContext, overlay: Overlay): boolean =>
  keptBy(overlay).some(([kind, id]) => ownsEntry(state.document, kind, id));

/** After an overlay, a client still needs the names of what the guild won there, and of what its opponents did. */
function derivationFor(guild: ReadContext, liveSince: number): Derivation {
  const { pack, places: running } = guild.release;
  const isShown = (overlay: Overlay) =>
    keptBy(overlay).length > 0 &&
    ((isForEveryone(overlay) && wasOpen(overlay, liveSince, guild.now)) || ownsPartOf(guild, overlay));
  return {
    running,
    shown: pack.overlays.flatMap((overlay, place) => (!running.includes(place) && isShown(overlay) ? place : [])),
  };
}

function describe(guild: ReadContext, { liveSince }: Releases) {
  const { base, pack, overlays } = guild.release;
  const { running, shown } = derivationFor(guild, liveSince);
  return {
    hash: base.hash,
    derivedHash: derivedHash(base.hash, running, shown),
    overlays: overlays.map(({ id, calendar }) => ({ id, endsAt: timeOrNull(periodAt(calendar, guild.now)?.end) })),
    locales: pack.locales.map(({ id }) => id),
  };
}

/** The release that a hash is derived from, if that has been live, with the times from and to which it was. */
async function findPublished(releases: Releases, hash: string, now: number) {
  const spans = await releases.database.query<{ hash: string; from: Date; to: Date | null }[]>`
    SELECT a.hash, a.at AS "from", next.at AS "to" FROM activations a LEFT JOIN activations next ON next.position = a.position + 1
    WHERE a.position IS NOT NULL AND starts_with(a.hash, ${baseOfHash(hash)})`;
  if (!spans[0]) return undefined;
  return {
    base: await releases.load(spans[0].hash),
    spans: spans.map(({ from, to }) => [+from, +(to ?? now)] as const),
  };
}

async function findReadable(
  guild: ReadContext,
  releases: Releases,
  hash: string,
): Promise<[Release, Derivation] | undefined> {
  const live = guild.release.base;
  const own = derivationFor(guild, releases.liveSince);
  if (hash === live.hash) return [live, derivationOf(hash, hash)];
  if (hash === derivedHash(live.hash, own.running, own.shown)) return [live, own];
  const published = HASH.test(hash) ? await findPublished(releases, hash, guild.now) : undefined;
  if (!published) return undefined;
  // A battle names the overlays for everyone under which it was fought, and those may have ended since.
  const { base, spans } = published;
  const { running, shown } = derivationOf(hash, base.hash);
  const overlaysAt = (places: readonly number[]) => places.map((place) => base.pack.overlays[place]);
  const hasRun = (overlay: Overlay | undefined) =>
    overlay && isForEveryone(overlay) && spans.some(([from, to]) => wasOpen(overlay, from, to));
  if (!overlaysAt([...running, ...shown]).every(hasRun)) return undefined;
  const together = overlaysAt(running) as Overlay[];
  const isPossible = together.every((one, place) =>
    together.slice(0, place).every((other) => canRunTogether(one, other)),
  );
  return isPossible && hash === derivedHash(base.hash, running, shown) ? [base, { running, shown }] : undefined;
}

export const contentQueries = (releases: Releases): Handler[] => [
  query(api.getRelease, (guild) => describe(guild, releases)),

  query(admin.getPlayerOverlays, (guild) => {
    requireLiving(guild);
    return describe(guild, releases);
  }),

  query(api.getCatalogue, async (guild, { hash, locale }) => {
    const readable = await findReadable(guild, releases, hash);
    if (!readable) throw new Problem('not_found', `No release ${hash} has been live for this guild.`);
    return catalogue(...readable, locale);
  }),
];
