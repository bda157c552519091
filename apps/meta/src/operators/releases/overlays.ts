import {
  changesRules,
  derivePack,
  entriesIn,
  isForEveryone,
  kindsIn,
  type Pack,
  type PackFormat,
  scheduleOf,
} from '#content';
import { admin } from '#protocol/admin';
import type { Releases } from '../../releases/releases.js';
import { type Handler, query } from '../context.js';
import { diffPacks } from './diff.js';

/** What an overlay changes in the pack. */
function changesOf(pack: Pack, place: number, format: PackFormat) {
  const { adds } = pack.overlays[place]!;
  // The entries that outlast it are in the pack too, but they are its own additions.
  const lists = kindsIn(pack).map((kind) => [
    kind,
    entriesIn(pack, kind).filter(({ id }) => !adds[kind]?.includes(id)),
  ]);
  const without = { ...pack, ...Object.fromEntries(lists) } as Pack;
  return diffPacks(without, derivePack(pack, [place], format), format.kinds);
}

export function overlays(releases: Releases): Handler {
  const changes = new WeakMap<Pack, ReturnType<typeof changesOf>[]>();
  return query(admin.listOverlays, async ({ now }, input) => {
    const { hash, pack, format } = input.release ? await releases.named(input.release) : releases.live;
    if (!changes.has(pack))
      changes.set(
        pack,
        pack.overlays.map((_, place) => changesOf(pack, place, format)),
      );
    return {
      release: hash,
      overlays: pack.overlays.map((overlay, place) => ({
        id: overlay.id,
        description: overlay.description ?? null,
        requires: isForEveryone(overlay) ? null : String(overlay.requires),
        changesRules: changesRules(overlay),
        ...scheduleOf(overlay.calendar, now),
        entries: changes.get(pack)![place]!,
      })),
    };
  });
}
