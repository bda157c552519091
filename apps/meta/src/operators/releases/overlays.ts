import { changesRules, derivePack, entriesIn, isForEveryone, kindsIn, type Pack, scheduleOf } from '#content';
import { admin } from '#protocol/admin';
import type { Releases } from '../../releases/releases.js';
import { type Handler, query } from '../context.js';
import { diffPacks } from './diff.js';

export const overlays = (releases: Releases): Handler =>
  query(admin.listOverlays, async ({ now }, input) => {
    const { hash, pack, format } = input.release ? await releases.named(input.release) : releases.live;
    return {
      release: hash,
      overlays: pack.overlays.map((overlay, place) => {
        // The entries that outlast it are in the pack too, but they are its own additions.
        const lists = kindsIn(pack).map((kind) => [
          kind,
          entriesIn(pack, kind).filter(({ id }) => !overlay.adds[kind]?.includes(id)),
        ]);
        const without = { ...pack, ...Object.fromEntries(lists) } as Pack;
        return {
          id: overlay.id,
          description: overlay.description ?? null,
          requires: isForEveryone(overlay) ? null : String(overlay.requires),
          changesRules: changesRules(overlay),
          ...scheduleOf(overlay.calendar, now),
          entries: diffPacks(without, derivePack(pack, [place], format), format.kinds),
        };
      }),
    };
  });
