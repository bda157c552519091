// The operations that the tour leaves out, since they need a rare state.
import { WATCH_OP } from '#protocol';
import { delivered, give } from '../gifts.js';
import { playerOf } from './callers.js';

const reason = 'A test';

export const DETOUR_FILES = {
  'raids/whelp.yaml': `
id: whelp
name: Whelp
calendar: { cron: '0 4 1 1 *' }
encounterId: dragon-gate
health: 1
attempts: 9
killReward: { rewards: { gems: 1 } }`,
};

/** The purchase of a product that the pack lacks is held for an operator. */
async function heldPurchase({ ask, player, apple }) {
  const unknown = apple.transaction({ productId: 'com.example.unknown' });
  await player.post('/v1/purchases/apple', { signedTransaction: await apple.sign(unknown) });
  const { guildId } = player;
  const { items } = await ask('admin.purchases.search', { guildId });
  const held = items.find(({ status }) => status === 'held');
  await ask('admin.purchases.deliver', { guildId, purchaseId: held.id, productId: 'gem-purse', reason });
}

async function fallenBoss({ ask, player, deployment }) {
  await ask('alliances.create', { name: 'Slayers' });
  await delivered(deployment);
  await player.outcome((await ask('raids.attack', { raidId: 'whelp' })).id);
  await delivered(deployment);
  await ask('raids.claim', { raidId: 'whelp' });
}

async function freeTiles({ ask, player, deployment }) {
  await give(deployment, player, { gold: 1000 });
  const [{ id: worldId }] = (await ask('worlds.list')).worlds;
  const home = await ask('worlds.join', { worldId, x: 125, y: 110 });
  await ask(WATCH_OP, { worldId, viewport: { x: home.x, y: home.y, width: 48, height: 32 } });
  const eastOfHome = (op, fields, x = home.x + 1) =>
    ask(op, { worldId, x, y: home.y, ...fields }).catch((error) =>
      error.code === 'blocked_tile' ? eastOfHome(op, fields, x + 1) : Promise.reject(error),
    );
  await ask('worlds.abandon', { worldId, buildingId: (await eastOfHome('worlds.build', { kind: 'tower' })).id });
  await eastOfHome('worlds.moveHome');
}

async function operatorsChores({ ask, player, deployment }) {
  await ask('admin.players.mailSegment', { segmentId: 'newcomers', subject: 'Welcome', reason });
  // A timer that is far off, so that sending it again does no harm.
  const [senderId, dueAt] = [player.guildId, new Date('2100-01-01')];
  const route = { senderKind: 'guild', senderId, receiverKind: 'guild', receiverId: senderId, receiverShard: 0 };
  const data = { ...route, op: 'gone.timer.ring', input: '{}', goods: {}, dueAt, parkedAt: new Date(), error: reason };
  await deployment.query((database) => database.message.create({ data }));
  await ask('admin.messages.retry', { id: (await ask('admin.messages.parked')).items[0].id });
  await ask('admin.messages.retryAll');
}

export async function takeDetours(walk, operator, services) {
  const { deployment } = walk;
  for (const detour of [heldPurchase, fallenBoss, freeTiles, operatorsChores]) {
    const player = await playerOf(deployment);
    const ask = (op, input?) => walk.visit(op.startsWith('admin.') ? operator : player, op, input);
    await detour({ ...services, deployment, player, ask });
  }
}
