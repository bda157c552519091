import { FIND_WORLD, type Watch, WATCH } from '#protocol';
import { type Handler, messages, operations, query } from './handlers.js';
import { objectView } from './views.js';

export const queries: Handler[] = [
  query(operations.getMap, ({ actors }) => actors.terrainView),
  query(operations.getHome, ({ actors, guildId }) => actors.player.home(guildId, actors.now)),
  query(operations.getAllianceHoldings, ({ actors }, { allianceId }) => actors.alliance.view(allianceId)),
  query(operations.listCities, ({ actors }) => actors.alliance.standings()),
  query(operations.getWorld, async ({ actors: { now, pusher, ops } }) => ({
    now,
    watchers: pusher.watchers,
    counts: await ops.countRows(),
  })),
  query(operations.followWorld, ({ actors }, { cursor }) => actors.operatorStream.next(actors.now, cursor)),
  query(operations.viewWorld, async ({ actors: { layers, now } }, viewport) => {
    const objects = await Promise.all(layers.map((layer) => layer.within(viewport)));
    return { now, objects: objects.flat().map((object) => objectView(object, now)) };
  }),
  { op: messages.findMarch.name, query: ({ actors }, { marchId }: { marchId: number }) => actors.ops.ownerOf(marchId) },
  { op: FIND_WORLD, query: () => ({}) },
  { op: WATCH, query: ({ actors }, watch: Watch) => actors.pusher.watch(watch) },
];
