// What three guilds do in two weeks. `hero` is the one whose answers are recorded.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { accessContract, mailContract } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { parse, stringify } from 'yaml';
import { postNotification } from '../../../bench/dist/stand-ins/app-store.js';

const RAID = { raidId: 'twin-wyrms' };
const reason = 'For the stored data';

/** A small world keeps the backup small. */
export function editPack(folder) {
  const file = join(folder, 'pack.yaml');
  const settings = parse(readFileSync(file, 'utf8'));
  writeFileSync(file, stringify({ ...settings, world: { ...settings.world, side: 64, secondsPerTile: 0.1 } }));
  rmSync(join(folder, 'scenarios'), { recursive: true });
}

async function fight(server, start) {
  const { id } = await start;
  await server.settle();
  return id;
}

export async function playFirstWeek(server, deviceId) {
  const goods = { gold: 5000, gems: 500 };
  const [hero, friend] = [await server.player({ goods, deviceId }), await server.player({ goods })];
  await hero.guild.rename({ name: 'Keepers of Ærø' });
  await hero.saves.put({ key: 'slot', value: { z: 1, text: 'é😀' } });
  const { id: allianceId } = await hero.alliances.create({ name: 'The Long Watch', open: true });
  await friend.alliances.join({ allianceId });
  await hero.friends.request({ guildId: friend.guildId });
  await server.settle();
  await friend.friends.accept({ guildId: hero.guildId });
  await fight(server, hero.battles.start({ encounterId: 'training-yard' }));
  // One of these five lanterns is left over when the fair ends, and stays in the plugin's state.
  await fight(server, hero.battles.start({ encounterId: 'lantern-thieves' }));
  await fight(server, hero.raids.attack(RAID));
  await hero.quests.claim({ id: 'first-victory' });
  await hero.logins.claim({ id: 'roll-call' });
  return { hero, friend, allianceId };
}

const buyFromApple = async ({ apple, server }, player, product) => {
  const transaction = apple.transaction({ productId: `com.example.guild.${product}`, purchaseDate: server.clock.now });
  const signedTransaction = await apple.sign(transaction);
  await player.purchases.apple({ signedTransaction });
  return transaction;
};

async function spend(game) {
  const { server, hero, friend, apple, google } = game;
  await buyFromApple(game, hero, 'season_pass');
  await hero.purchases.google(google.buy('gem_purse'));
  await hero.gacha.draw({ bannerId: 'tavern', count: 10 });
  await hero.growth.raise({ vesselId: 'brannoch', pathId: 'level', to: 3 });
  await hero.idle.collect({});
  await hero.tracks.claim({ id: 'road-of-banners' });
  // The friend has nothing left when its purchase is refunded, and so has a debt.
  const transaction = await buyFromApple(game, friend, 'gem_chest');
  const { gems } = (await friend.guild.get()).wallet;
  await server.operator(admin.revoke, { guildId: friend.guildId, goods: { gems }, reason });
  await postNotification(server.url, await apple.notification('REFUND', transaction));
}

async function meetOthers({ server, hero, friend, stranger, allianceId }) {
  await hero.alliances.donate({ allianceId, amounts: { gold: 30 } });
  await friend.chat.say({ allianceId, text: 'Hold the line' });
  await stranger.channels.post({ channelId: `direct:${hero.guildId}`, text: 'Cheap gold here' });
  await hero.reports.guild({ guildId: stranger.guildId, category: 'spam' });
  await hero.blocks.add({ guildId: stranger.guildId });
  await hero.channels.markRead({ channelId: `alliance:${allianceId}` });
  for (const player of [hero, friend]) await player.arena.setDefence({});
  await fight(server, friend.arena.attack({}));
  await fight(server, friend.friends.battle({ guildId: hero.guildId }));
}

/** The Lantern Fair's overlay runs, and the stranger is new enough for that of an experiment. */
export async function playSecondWeek(game) {
  const { server, hero, friend, endsAt } = game;
  game.stranger = await server.player();
  game.battleIds = [];
  for (const encounterId of ['training-yard', 'tactics-drill', 'lantern-thieves', 'lantern-thieves', 'lantern-thieves'])
    game.battleIds.push(await fight(server, hero.battles.start({ encounterId })));
  await hero.shop.buy({ shopId: 'night-stall', offerId: 'sweets' });
  for (const player of [hero, friend]) await fight(server, player.raids.attack(RAID));
  await spend(game);
  await meetOthers(game);
  await server.operator(mailContract.operations.mailEveryone, { subject: 'Thanks', attachments: { gems: 5 }, reason });
  await server.operator(admin.ban, { guildId: game.stranger.guildId, reason });
  const startsAt = new Date(endsAt + 86_400_000).toISOString();
  await server.operator(accessContract.operations.setMaintenance, { message: 'New roofs', startsAt, reason });
}

/** What is under way at the backup: a march, two timers, a choice, a webhook, and a key that a client may repeat. */
export async function playLastHour(game) {
  const { hero, endsAt } = game;
  const worldId = (game.worldId = (await hero.worlds.list()).worlds[0].id);
  await hero.worlds.join({ worldId });
  await game.server.settle();
  const { objects } = await hero.worlds.view({ worldId, x: 0, y: 0, width: 64, height: 64 });
  const { x, y } = objects.find(({ name }) => name === 'gold-stream');
  await hero.marches.send({ worldId, order: 'gather', x, y, lineup: [{ vesselId: 'dagna' }] });
  await hero.vault.deposit({ label: 'first', until: endsAt });
  await buyFromApple(game, hero, 'gem_purse');
  const [input, idempotencyKey] = [{ shopId: 'market', offerId: 'relic-pick' }, 'the-stored-key'];
  const { choiceId } = await hero.call('shop.buy', input, { idempotencyKey });
  game.repeat = { name: 'shop.buy', input, idempotencyKey, answer: { choiceId } };
}

/** Under `/v1`. */
export function pathsOf({ friend, stranger, allianceId, worldId, battleIds, endsAt }) {
  const days = `to=${new Date(endsAt).toISOString().slice(0, 10)}&days=2`;
  const own = `guild guild/ledger?limit=100 guild/campaigns saves/slot battles?side=both counters timed-events shop content
    gacha/banners gacha/history incomes growth mail arena arena/leaderboard channels friends blocks purchases quests logins
    tracks leaderboards leaderboards/weekly-victories/periods leaderboards/weekly-slayers leaderboards/lantern-bearers
    raids/twin-wyrms inbox access vault`;
  const operators = `purchases events cases bans analytics/players?${days}
    analytics/revenue?${days} analytics/economy?asset=gems&${days} analytics/funnels?${days.replace('days=2', 'days=10')}
    raids/twin-wyrms/alliances/${allianceId}?number=1 ledgers/${friend.guildId} players/${stranger.guildId}/overlays`;
  return [
    ...own.split(/\s+/),
    ...operators.split(/\s+/).map((path) => `admin/${path}`),
    ...battleIds.slice(0, 2).flatMap((id) => [`battles/${id}/replay`, `battles/${id}/report`]),
    `alliances/${allianceId}`,
    `chat/${allianceId}`,
    `worlds/${worldId}/home`,
    `profiles/${friend.guildId}`,
  ];
}
