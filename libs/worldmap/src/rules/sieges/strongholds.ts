import type { Stronghold, StrongholdKind } from '../rows.js';
import type { World } from '../world.js';

export function intact(world: World, kind: StrongholdKind) {
  const { garrison, durability } = world.settings[kind];
  return { garrison, durability, recoverAt: undefined };
}

/** Changes a stronghold, and makes it due at the sooner of its two timers. */
export function alter(world: World, site: Stronghold, changes: Partial<Stronghold>): Stronghold {
  const { recoverAt = Infinity, builtAt = Infinity } = { ...site, ...changes };
  const dueAt = Math.min(recoverAt, builtAt);
  return world.update(site, { ...changes, dueAt: dueAt === Infinity ? undefined : dueAt });
}

export const harm = (world: World, site: Stronghold, changes: Partial<Stronghold>): Stronghold =>
  alter(world, site, { ...changes, recoverAt: site.recoverAt ?? world.after(world.settings.recoverySeconds) });

export function strongholdIsDue(world: World, site: Stronghold): void {
  alter(world, site, {
    ...((site.recoverAt ?? Infinity) <= world.now && intact(world, site.kind)),
    ...((site.builtAt ?? Infinity) <= world.now && { built: true, builtAt: undefined }),
  });
}
