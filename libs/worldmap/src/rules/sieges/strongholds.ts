import type { Stronghold } from '../rows.js';
import type { World } from '../world.js';

type StrongholdType = Pick<Stronghold, 'kind' | 'level' | 'built'>;

/** A city whose level a later release has dropped counts as the highest that is left. */
export function levelOf({ settings: { cityLevels } }: World, { level = 0 }: StrongholdType) {
  return cityLevels[Math.min(level, cityLevels.length) - 1];
}

/** The numbers of a kind of stronghold, under those of a city's level or a built camp. */
export function defenceOf(world: World, site: StrongholdType) {
  return { ...world.settings[site.kind], ...(site.built ? world.settings.builtCamp : levelOf(world, site)) };
}

export function intact(world: World, site: StrongholdType) {
  const { garrison, durability } = defenceOf(world, site);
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

/** A finished camp gains what its new numbers add, and keeps its losses until it recovers. */
function finished(world: World, camp: Stronghold): Partial<Stronghold> {
  const [before, after] = [intact(world, camp), intact(world, { ...camp, built: true })];
  return {
    built: true,
    builtAt: undefined,
    garrison: Math.max(0, camp.garrison + after.garrison - before.garrison),
    durability: Math.max(1, camp.durability + after.durability - before.durability),
  };
}

export function strongholdIsDue(world: World, site: Stronghold): void {
  const built = (site.builtAt ?? Infinity) <= world.now && finished(world, site);
  const recovered = (site.recoverAt ?? Infinity) <= world.now && intact(world, { ...site, ...built });
  alter(world, site, { ...built, ...recovered });
}
