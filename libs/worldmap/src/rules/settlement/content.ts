// A world's nodes and monsters follow the release: which kinds there are, how many of each, and their numbers.
import seedrandom from 'seedrandom';
import type { WorldSettings } from '#content';
import { dismiss } from '../marches/travel.js';
import type { Monster, ResourceNode } from '../rows.js';
import type { World } from '../world.js';
import { freeTile } from './places.js';

type NodeOrMonster = ResourceNode | Monster;
type Fields = ReturnType<typeof nodeOf> | ReturnType<typeof monsterOf>;

function nodeOf({ id, currency, amount, perSecond, guardEncounterId: encounterId }: WorldSettings['nodes'][number]) {
  return { kind: 'node', name: id, currency, amount, fullAmount: amount, perSecond, encounterId } as const;
}

const monsterOf = ({ id, encounterId, loot }: WorldSettings['monsters'][number]) =>
  ({ kind: 'monster', name: id, encounterId, loot }) as const;

const marchesAt = (world: World, site: NodeOrMonster) => world.all(world.table.attached.get(site.id), 'march');

function isDefined({ environment }: World, { currency, encounterId }: ResourceNode): boolean {
  return environment.defines(currency) && (encounterId === undefined || environment.team(encounterId) !== undefined);
}

/** What has been gathered from a node stays gone. */
function renew(world: World, site: NodeOrMonster, fields: Fields): void {
  const isSame = ([key, value]: [string, unknown]) =>
    key === 'amount' || JSON.stringify(value) === JSON.stringify(site[key as keyof NodeOrMonster]);
  if (Object.entries(fields).every(isSame)) return;
  if (site.kind === 'monster' || fields.kind === 'monster') return void world.update<NodeOrMonster>(site, fields);
  const marches = marchesAt(world, site);
  // A march's load follows from the node's numbers, so those of a node in use change only when it respawns.
  if (marches.length > 0 && isDefined(world, site)) return;
  for (const march of marches) dismiss(world, march);
  const left = Math.max(Math.min(1, site.amount), fields.fullAmount - site.fullAmount + site.amount);
  world.update(site, { ...fields, amount: left });
}

/** Its row stays, since marches may still name it, and serves the next site that is needed. */
function retire(world: World, site: NodeOrMonster): void {
  for (const march of marchesAt(world, site)) dismiss(world, march);
  world.update(site, { retired: true, guildId: undefined, allianceId: undefined });
}

/** Gives each kind as many sites as its density asks for. A new world is populated in this way too. */
export function followRelease(world: World, seed: string): void {
  const { nodes, monsters } = world.settings;
  const sites = [...world.table.rows.values()].filter((row) => row.kind === 'node' || row.kind === 'monster');
  // The next id makes each round of placing draw other tiles than the earlier ones, which are taken.
  const random = seedrandom(sites.length === 0 ? seed : `${seed} ${world.lastId}`);
  const kinds = [
    ...nodes.map((kind) => ({ fields: nodeOf(kind), density: kind.density })),
    ...monsters.map((kind) => ({ fields: monsterOf(kind), density: kind.density })),
  ];
  const surplus = new Set(sites.filter(({ retired }) => !retired));
  const spare = sites.filter((site) => site.retired && marchesAt(world, site).length === 0);
  const spares = {
    node: spare.filter(({ kind }) => kind === 'node'),
    monster: spare.filter(({ kind }) => kind !== 'node'),
  };
  for (const { fields, density } of kinds) {
    const wanted = Math.round(density * (world.ground.openTiles / 10_000));
    const present = [...surplus].filter(({ kind, name }) => kind === fields.kind && name === fields.name);
    for (const site of present.slice(0, wanted)) {
      surplus.delete(site);
      renew(world, site, fields);
    }
    for (let missing = wanted - present.length; missing > 0; missing--) {
      const unused = spares[fields.kind].pop();
      if (unused) world.update<NodeOrMonster>(unused, { ...fields, retired: undefined, dueAt: undefined });
      const tile = unused ? undefined : freeTile(world, random);
      if (tile !== undefined) world.add<NodeOrMonster>({ ...fields, tile });
    }
  }
  for (const site of surplus) retire(world, site);
}

export function respawn(world: World, site: NodeOrMonster): void {
  if (site.kind === 'monster') return void world.update(site, { dueAt: undefined });
  const kind = world.settings.nodes.find(({ id }) => id === site.name);
  world.update(site, { dueAt: undefined, amount: site.fullAmount, ...(kind && nodeOf(kind)) });
}
