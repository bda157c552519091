// What a player does with a guild of their own.
import { randomUUID } from 'node:crypto';
import { FIGHT, FIRST, firstOf, newName, SECOND, type Tour } from './step.js';

/** With the one before them, they reach the starter pack's second level. */
const WINS_FOR_A_LEVEL = 2;

export async function economy({ step, read }: Tour): Promise<void> {
  await read('game.bootstrap', {}, { heavy: 'it answers some twenty operations' });
  await read('game.time');
  const [release] = await step('content.release');
  await read('content.catalogue', { hash: release!.hash, locale: 'de' }, { heavy: 'all the content' });
  await read('guild.campaigns');
  await step('guild.rename', () => ({ name: newName() }));
  const boxes = await step('mail.list', { limit: 10 });
  // Mail to everyone may have come since, with nothing attached.
  const gift = (n: number) => ({ id: boxes[n]!.mail.find(({ attachments }) => attachments.gold)!.id });
  await step('mail.markRead', gift);
  await step('mail.claim', gift);
  await read('purchases.products');
  await read('purchases.list');
  await read('shop.list');
  await step('shop.buy', { shopId: 'market', offerId: 'relic-pick' });
  const guilds = await step('guild.get');
  await step('guild.pick', (n) => ({ id: guilds[n]!.choices[0]!.id, option: 0 }));
  await step('shop.sell', { asset: 'relic:rusty-sword' });
  await read('relics.list');
  await step('relics.upgrade', { relicId: 'rime-staff' });
  await step('guild.hire', { guildmasterId: 'seer-vashti' });
  await step('guild.lead', { guildmasterId: 'seer-vashti' });
  await read('guild.ledger');
}

export async function saves({ step, read }: Tour): Promise<void> {
  for (const [options, length] of [
    [{ note: '1 KB' }, 20],
    [{ note: '100 KB', by: (n: number) => n < 32 }, 2000],
  ] as const) {
    const heroes = Array.from({ length }, (_, level) => ({ id: randomUUID().slice(8), level }));
    await step('saves.put', { key: 'slot', value: { heroes } }, options);
    await read('saves.get', { key: 'slot' }, options);
  }
  await read('saves.list');
  await step('saves.delete', { key: 'slot' });
}

export async function roster({ step, read }: Tour): Promise<void> {
  const vesselId = 'orrin';
  await step('roster.recruit', { vesselId });
  await step('roster.equip', { vesselId, relicId: 'rime-staff' });
  await step('roster.setItems', { vesselId, itemIds: ['whetstone'] });
  await step('roster.setArtifacts', { artifactIds: ['war-drum'] });
  await step('roster.teach', { vesselId, perkId: 'sturdy' });
  await step('roster.forget', { vesselId, perkId: 'sturdy' });
  await step('roster.putAiProfile', { id: 'mine', settings: { kite: { min: 2, max: 4 } } });
  await step('roster.setAi', { vesselId, aiProfileId: 'mine' });
  await read('roster.aiProfiles');
  await step('roster.saveLineup', { name: 'first' });
  await step('roster.setLineup', { lineup: [{ vesselId }] });
  await step('roster.useLineup', { name: 'first' });
  await step('roster.deleteLineup', { name: 'first' });
  await read('roster.get');
  await read('roster.stats');
  await step('roster.preview', { vessels: [{ vesselId: 'dagna', itemIds: ['chain-shirt'] }] });
  await step('roster.unequip', { vesselId });
  await step('roster.dismiss', { vesselId });
  await step('roster.deleteAiProfile', { id: 'mine' });
}

export async function battles({ guildIds, step, read }: Tour): Promise<void> {
  const fought = await step('battles.start', { encounterId: 'training-yard' }, FIGHT);
  await read('battles.get', (n) => ({ id: fought[n]!.id }));
  await read('battles.replay', (n) => ({ id: fought[n]!.id }));
  await read('battles.report', (n) => ({ id: fought[n]!.id }));
  await read('battles.list');
  await read('battles.list', { side: 'b' }, { note: 'defences' });
  await step('arena.setDefence');
  await read('arena.get');
  await read('arena.opponents');
  for (const view of ['top', 'around-me', 'alliance'] as const)
    await read('arena.leaderboard', { view }, { note: view });
  await step('arena.attack', {}, FIGHT);

  // Each of a pair challenges once, since a guild must pause between two challenges.
  const challenge = (by: typeof FIRST) =>
    step('live.challenge', (n) => ({ opponentId: guildIds[n ^ 1]!, clock: 'tactics' }), by);
  const dropped = await challenge(SECOND);
  await step('live.dropChallenge', (n) => ({ id: dropped[n]!.id }), SECOND);
  const open = await challenge(FIRST);
  const battle = (n: number) => ({ id: open[firstOf(n)]!.id });
  await read('live.challenges');
  await step('live.accept', battle, SECOND);
  await read('live.state', battle);
  await read('live.actions', battle);
  await step('live.command', (n) => ({ ...battle(n), command: { type: 'surrender' } }), FIRST);
  await step('battles.get', (n) => ({ ...battle(n), wait: 60 }), { note: 'a live one' });
}

export async function liveGame({ step, read }: Tour): Promise<void> {
  for (const list of [
    'access.get',
    'counters.list',
    'encounters.list',
    'events.list',
    'gacha.list',
    'idle.list',
  ] as const)
    await read(list);
  await step('idle.collect');
  await read('odds.get', { lootTableId: 'tavern' });
  await step('gacha.draw', { bannerId: 'tavern', free: true });
  await read('gacha.history');
  await read('growth.list');
  await step('growth.raise', { vesselId: 'maelis', pathId: 'level', to: 2 });
  await read('quests.list');
  await step('quests.claim', { id: 'first-victory' });
  await step('quests.claimAll');
  await read('logins.list');
  await step('logins.claim', { id: 'roll-call' });
  for (let wins = 0; wins < WINS_FOR_A_LEVEL; wins++)
    await step('battles.start', { encounterId: 'training-yard' }, FIGHT);
  await read('tracks.list');
  await step('tracks.buyLane', { id: 'road-of-banners' });
  await step('tracks.claim', { id: 'guild-levels' });
}
