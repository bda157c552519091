import { FIND_WORLD, Problem, type Watch, WATCH } from '#protocol';
import { type Handler, messages, operations, query } from './handlers.js';
import { objectView } from './views.js';

const answers: Handler[] = [
  query(operations.getMap, ({ actors }) => actors.mapView),
  query(operations.getTerrain, ({ actors }) => actors.terrainView),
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
  {
    op: messages.findMarch.name,
    query: ({ actors }, { marchId }: { marchId: number }) => actors.ops.findRecallable(marchId),
  },
  { op: FIND_WORLD, query: () => ({}) },
  { op: WATCH, query: ({ actors }, watch: Watch) => actors.pusher.watch(watch) },
];

export const queries: Handler[] = answers.map(({ op, query: answer }) => ({
  op,
  query(reader, input) {
    if (reader.actors.isRemoved) throw new Problem('not_found', 'This world has been removed.');
    return answer!(reader, input);
  },
}));
