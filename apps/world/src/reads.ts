// Reads never touch logic's table, which may hold what is not yet committed. The other actors answer them.
import type { Read } from '#actors';
import { FIND_MARCH, type Watch, WATCH } from '#platform';
import { api, type InputOf, type Operation, type OutputOf } from '#protocol';
import { admin } from '#protocol/admin';
import type { LogicState } from './logic/logic.js';
import type { Realm } from './realm.js';
import { objectView } from './views.js';

function read<O extends Operation>(
  { name }: O,
  answer: (realm: Realm, input: InputOf<O>, guildId: string) => OutputOf<O> | Promise<OutputOf<O>>,
): [string, Read<LogicState>] {
  return [name, ({ logic }, input, { call }) => answer(logic.realm, input, call?.by ?? '')];
}

export const reads: Record<string, Read<LogicState>> = {
  ...Object.fromEntries([
    read(api.getMap, (realm) => realm.terrainView),
    read(api.getHome, ({ player, now }, _, guildId) => player.home(guildId, now)),
    read(api.getRealm, ({ league }, { allianceId }) => league.realm(allianceId)),
    read(api.listCities, ({ league }) => league.standings()),
    read(admin.getWorld, async ({ now, pusher, ops }) => ({
      now,
      watchers: pusher.watchers,
      counts: await ops.census(),
    })),
    read(admin.followWorld, ({ overlook, now }, { cursor }) => overlook.next(now, cursor)),
    read(api.viewWorld, async ({ layers, now }, viewport) => {
      const objects = await Promise.all(layers.map((layer) => layer.within(viewport)));
      return { now, objects: objects.flat().map((object) => objectView(object, now)) };
    }),
  ]),
  [FIND_MARCH]: ({ logic }, { marchId }: { marchId: number }) => logic.realm.ops.ownerOf(marchId),
  [WATCH]: ({ logic }, watch: Watch) => logic.realm.pusher.watch(watch),
};
