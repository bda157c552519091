import { FIND_WORLD, type Watch, WATCH } from '#protocol';
import { type Handler, messages, operations, query } from './handlers.js';
import { objectView } from './views.js';

export const queries: Handler[] = [
  query(operations.getMap, ({ realm }) => realm.terrainView),
  query(operations.getHome, ({ realm, guildId }) => realm.player.home(guildId, realm.now)),
  query(operations.getRealm, ({ realm }, { allianceId }) => realm.league.realm(allianceId)),
  query(operations.listCities, ({ realm }) => realm.league.standings()),
  query(operations.getWorld, async ({ realm: { now, pusher, ops } }) => ({
    now,
    watchers: pusher.watchers,
    counts: await ops.census(),
  })),
  query(operations.followWorld, ({ realm }, { cursor }) => realm.overlook.next(realm.now, cursor)),
  query(operations.viewWorld, async ({ realm: { layers, now } }, viewport) => {
    const objects = await Promise.all(layers.map((layer) => layer.within(viewport)));
    return { now, objects: objects.flat().map((object) => objectView(object, now)) };
  }),
  { op: messages.findMarch.name, query: ({ realm }, { marchId }: { marchId: number }) => realm.ops.ownerOf(marchId) },
  { op: FIND_WORLD, query: () => ({}) },
  { op: WATCH, query: ({ realm }, watch: Watch) => realm.pusher.watch(watch) },
];
