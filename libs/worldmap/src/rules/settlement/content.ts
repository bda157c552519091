// Nodes and monsters outlive the release that made them, and may name content that a later one lacks.
import { dismiss } from '../marches/travel.js';
import type { Monster, ResourceNode } from '../rows.js';
import type { World } from '../world.js';
import { monsterOf, nodeOf } from './populate.js';

type Wild = ResourceNode | Monster;

function isDefined({ environment }: World, site: Wild): boolean {
  const assets = site.kind === 'node' ? [site.currency] : Object.keys(site.loot);
  const hasTeam = site.encounterId === undefined || environment.team(site.encounterId) !== undefined;
  return hasTeam && assets.every((asset) => environment.defines(asset));
}

function remade(world: World, { kind, name }: Wild): Partial<Wild> | undefined {
  const { nodes, monsters } = world.settings;
  const node = kind === 'node' ? nodes.find(({ id }) => id === name) : undefined;
  const monster = kind === 'monster' ? monsters.find(({ id }) => id === name) : undefined;
  return node ? nodeOf(node) : monster && monsterOf(monster);
}

/**
 * A site whose encounter or yield is gone is made again as the release describes its kind. If that is gone too, the site
 * leaves the map until a release brings either back.
 */
export function followRelease(world: World): void {
  for (const site of world.table.rows.values()) {
    if (site.kind !== 'node' && site.kind !== 'monster') continue;
    if (isDefined(world, site)) {
      if (site.retired) world.update(site, { retired: undefined });
      continue;
    }
    const fields = remade(world, site);
    if (!fields && site.retired) continue;
    for (const march of world.all(world.table.attached.get(site.id), 'march')) dismiss(world, march);
    world.update(
      site,
      fields ? { ...fields, retired: undefined } : { retired: true, guildId: undefined, allianceId: undefined },
    );
  }
}
