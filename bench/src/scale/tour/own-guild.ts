// What a player does with a guild of their own.
import { randomUUID } from 'node:crypto';
import { FIRST, firstOf, newName, SECOND, type Step } from './step.js';

/** With the one before them, they reach the starter pack's second level. */
const WINS_FOR_A_LEVEL = 2;

export async function economy(step: Step): Promise<void> {
  await step('game.bootstrap');
  await step('game.time');
  const [release] = await step('content.release');
  await step('content.catalogue', { hash: release!.hash, locale: 'de' });
  await step('guild.campaigns');
  await step('guild.rename', () => ({ name: newName() }));
  const boxes = await step('mail.list', { limit: 10 });
  await step('mail.markRead', (n) => ({ id: boxes[n]!.mail[0]!.id }));
  await step('mail.claim', (n) => ({ id: boxes[n]!.mail[0]!.id }));
  await step('purchases.products');
  await step('purchases.list');
  await step('shop.list');
  await step('shop.buy', { shopId: 'market', offerId: 'relic-pick' });
  const guilds = await step('guild.get');
  await step('guild.pick', (n) => ({ id: guilds[n]!.choices[0]!.id, option: 0 }));
  await step('shop.sell', { asset: 'relic:rusty-sword' });
  await step('relics.list');
  await step('relics.upgrade', { relicId: 'rime-staff' });
  await step('guild.hire', { guildmasterId: 'seer-vashti' });
  await step('guild.lead', { guildmasterId: 'seer-vashti' });
  await step('guild.ledger');
}

export async function saves(step: Step): Promise<void> {
  for (const [note, length] of [
    ['1 KB', 20],
    ['100 KB', 2000],
  ] as const) {
    const heroes = Array.from({ length }, (_, level) => ({ id: randomUUID().slice(8), level }));
    await step('saves.put', { key: 'slot', value: { heroes } }, { note });
    await step('saves.get', { key: 'slot' }, { note });
  }
  await step('saves.list');
  await step('saves.delete', { key: 'slot' });
}

export async function roster(step: Step): Promise<void> {
  const vesselId = 'orrin';
  await step('roster.recruit', { vesselId });
  await step('roster.equip', { vesselId, relicId: 'rime-staff' });
  await step('roster.setItems', { vesselId, itemIds: ['whetstone'] });
  await step('roster.setArtifacts', { artifactIds: ['war-drum'] });
  await step('roster.teach', { vesselId, perkId: 'sturdy' });
  await step('roster.forget', { vesselId, perkId: 'sturdy' });
  await step('roster.putAiProfile', { id: 'mine', settings: { kite: { min: 2, max: 4 } } });
  await step('roster.setAi', { vesselId, aiProfileId: 'mine' });
  await step('roster.aiProfiles');
  await step('roster.saveLineup', { name: 'first' });
  await step('roster.setLineup', { lineup: [{ vesselId }] });
  await step('roster.useLineup', { name: 'first' });
  await step('roster.deleteLineup', { name: 'first' });
  await step('roster.get');
  await step('roster.stats');
  await step('roster.preview', { vessels: [{ vesselId: 'dagna', itemIds: ['chain-shirt'] }] });
  await step('roster.unequip', { vesselId });
  await step('roster.dismiss', { vesselId });
  await step('roster.deleteAiProfile', { id: 'mine' });
}

export async function battles(step: Step, guildIds: string[]): Promise<void> {
  const fought = await step('battles.start', { encounterId: 'training-yard' }, { note: 'with part of its fight' });
  await step('battles.get', (n) => ({ id: fought[n]!.id, wait: 60 }));
  await step('battles.replay', (n) => ({ id: fought[n]!.id }));
  await step('battles.report', (n) => ({ id: fought[n]!.id }));
  await step('battles.list');
  await step('battles.list', { side: 'b' }, { note: 'defences' });
  await step('arena.setDefence');
  await step('arena.get');
  await step('arena.opponents');
  for (const view of ['top', 'around-me', 'alliance'] as const)
    await step('arena.leaderboard', { view }, { note: view });
  const duels = await step('arena.attack', {}, { note: 'with part of its fight' });
  await step('battles.get', (n) => ({ id: duels[n]!.id, wait: 60 }));

  const challenge = () => step('live.challenge', (n) => ({ opponentId: guildIds[n + 1]!, clock: 'tactics' }), FIRST);
  const dropped = await challenge();
  await step('live.dropChallenge', (n) => ({ id: dropped[n]!.id }), FIRST);
  const open = await challenge();
  const battle = (n: number) => ({ id: open[firstOf(n)]!.id });
  await step('live.challenges');
  await step('live.accept', battle, SECOND);
  await step('live.state', battle);
  await step('live.actions', battle);
  await step('live.command', (n) => ({ ...battle(n), command: { type: 'surrender' } }), FIRST);
  await step('battles.get', (n) => ({ ...battle(n), wait: 60 }));
}

export async function liveGame(step: Step): Promise<void> {
  for (const list of [
    'access.get',
    'counters.list',
    'encounters.list',
    'events.list',
    'gacha.list',
    'idle.list',
  ] as const)
    await step(list);
  await step('idle.collect');
  await step('odds.get', { lootTableId: 'tavern' });
  await step('gacha.draw', { bannerId: 'tavern', free: true });
  await step('gacha.history');
  await step('growth.list');
  await step('growth.raise', { vesselId: 'maelis', pathId: 'level', to: 2 });
  await step('quests.list');
  await step('quests.claim', { id: 'first-victory' });
  await step('quests.claimAll');
  await step('logins.list');
  await step('logins.claim', { id: 'roll-call' });
  for (let wins = 0; wins < WINS_FOR_A_LEVEL; wins++) {
    const fought = await step('battles.start', { encounterId: 'training-yard' }, { note: 'with part of its fight' });
    await step('battles.get', (n) => ({ id: fought[n]!.id, wait: 60 }));
  }
  await step('tracks.list');
  await step('tracks.buyLane', { id: 'road-of-banners' });
  await step('tracks.claim', { id: 'guild-levels' });
}
