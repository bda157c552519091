import { expect } from 'vitest';
import { exactPlaceAt, Mirror, placeAt } from '#worldmap';
import { audit } from '../support/audit.js';
import { uniqueName } from '../support/names.js';
import { signInOperator } from '../support/operator.js';
import { codeOf, EVERYTHING, MAP, settler, soon } from '../support/world.js';
import { killWorld } from './world-siege.js';

const byId = (objects) => [...objects].sort((a, b) => a.id - b.id);

/** Each poll may go through another gateway and meta process. */
export async function followsFeed(deployment, worldId) {
  const [player, operator] = [await settler(deployment, worldId, 8, 26), await signInOperator(deployment)];
  const mirror = new Mirror();
  const read = async (cursor) => {
    const reply = await operator.read(`/worlds/${worldId}/frames${cursor ? `?cursor=${cursor}` : ''}`);
    return { cursor: reply.cursor, frame: Buffer.from(reply.frame, 'base64') };
  };
  const first = await read(undefined);
  mirror.apply(first.frame);
  expect(mirror.objects.get(player.home.id)).toEqual(player.home);

  let { cursor } = first;
  const snapshots = [];
  const followUntil = (isSo) =>
    soon(async () => {
      const next = await read(cursor);
      cursor = next.cursor;
      snapshots.push(Mirror.isSnapshot(next.frame));
      mirror.apply(next.frame);
      return isSo();
    });
  const { id: marchId } = await player.send('move', { x: 14, y: 28 });
  await followUntil(() => mirror.objects.get(marchId)?.state === 1);
  const march = mirror.objects.get(marchId);
  expect((await player.objects('march')).find(({ id }) => id === marchId)).toEqual({
    ...march,
    ...placeAt(march, mirror.now),
    exactPlace: exactPlaceAt(march, mirror.now),
  });
  expect((await operator.post(`/worlds/${worldId}/marches/${marchId}/recall`, { reason: 'stuck' })).status).toBe(202);
  await followUntil(() => !mirror.objects.has(marchId));
  expect(snapshots).not.toContain(true);

  // A cursor that is used again stands for a lost answer.
  const [again, fresh] = [await read(first.cursor), new Mirror()];
  expect(Mirror.isSnapshot(again.frame)).toBe(true);
  fresh.apply(again.frame);
  const homes = (objects) => byId(objects).filter(({ kind }) => kind === 'home');
  expect(homes(fresh.objects.values())).toEqual(homes((await player.call('worlds.view', EVERYTHING)).objects));
}

export async function removesThroughKills(deployment) {
  const operator = await signInOperator(deployment);
  const { id: worldId } = (await operator.post('/worlds', { name: uniqueName(), file: MAP })).body;
  const player = await settler(deployment, worldId, 2, 2);
  const [first, ...rest] = (await player.game.call('guild.get')).lineup;
  await player.send('stay', {}, { lineup: [first] });
  // The way home is long, so that the march can be stopped on it with its load. On a slow machine it may get home first.
  const [node] = (await player.objects('node')).sort((a, b) => b.x + b.y - a.x - a.y);
  const { id: marchId } = await player.send('gather', node, { lineup: rest });
  await soon(async () => (await player.marches()).every(({ id, load }) => id !== marchId || load.gold === 60));
  expect(['accepted', 'not_found']).toContain(await codeOf(player.call('marches.order', { marchId, order: 'stay' })));
  for (const step of ['close', 'remove']) {
    expect((await operator.post(`/worlds/${worldId}/${step}`, { reason: 'merged' })).status).toBe(202);
    await killWorld(deployment);
  }
  await soon(async () => (await operator.read('/worlds')).worlds.every(({ id }) => id !== worldId));
  await player.back();
  expect(await player.ledger('world.load')).toMatchObject([{ asset: 'gold', amount: 60 }]);
  expect(await audit(deployment)).toMatchObject({ status: 0, problems: [] });
}
