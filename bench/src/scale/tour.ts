// Every operation of a player, in an order in which each succeeds.
import { randomInt, randomUUID } from 'node:crypto';
import type { Input, OperationName, Output } from '#client';

export interface StepOptions {
  /** Tells it from another step of the same operation. */
  readonly note?: string;
  /** Which players call it; all by default. */
  readonly by?: (n: number) => boolean;
}

/** Player `n` calls with `input(n)`. Gives each one's answer. */
export type Step = <Name extends OperationName>(
  name: Name,
  input?: Input<Name> | ((n: number) => Input<Name>),
  options?: StepOptions,
) => Promise<Output<Name>[]>;

/** These need an issuer, a store or a mail server, or a camp that has been captured, as in the `siege` benchmark. */
export const UNTIMED: readonly OperationName[] = [
  'auth.idToken',
  'account.linkIdToken',
  'auth.forgotPassword',
  'auth.resetPassword',
  'auth.sendVerification',
  'account.verifyEmail',
  'purchases.apple',
  'purchases.google',
  'steam.signIn',
  'steam.link',
  'wars.buildCamp',
  'wars.declare',
  // These need a boss that has fallen, and a tile that is known to be free.
  'raids.claim',
  'worlds.moveHome',
];

/** Players go in pairs, and the first of each leads. */
const [FIRST, SECOND] = [{ by: (n: number) => n % 2 === 0 }, { by: (n: number) => n % 2 === 1 }];
const firstOf = (n: number) => n - (n % 2);
/** Hashing a password is slow by design. */
const FEW = { by: (n: number) => n % 20 === 0 };

/** With the one before them, they reach the starter pack's second level. */
const WINS_FOR_A_LEVEL = 2;

/** Of digits, since the word filter now and then reads a rude word in random letters. */
const newName = () => `No ${randomInt(2 ** 47)}`;

async function economy(step: Step): Promise<void> {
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

async function saves(step: Step): Promise<void> {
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

async function roster(step: Step): Promise<void> {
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
  await step('roster.unequip', { vesselId });
  await step('roster.dismiss', { vesselId });
  await step('roster.deleteAiProfile', { id: 'mine' });
}

async function battles(step: Step, guildIds: string[]): Promise<void> {
  const fought = await step('battles.start', { encounterId: 'training-yard' }, { note: 'with part of its fight' });
  await step('battles.get', (n) => ({ id: fought[n]!.id, wait: 60 }));
  await step('battles.replay', (n) => ({ id: fought[n]!.id }));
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

async function liveGame(step: Step): Promise<void> {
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

async function raidsAndBoards(step: Step): Promise<void> {
  const raid = { raidId: 'twin-wyrms' };
  const attacks = await step('raids.attack', raid, { note: 'with part of its fight' });
  await step('battles.get', (n) => ({ id: attacks[n]!.id, wait: 60 }));
  await step('raids.list');
  await step('raids.get', raid);
  const boardId = 'weekly-victories';
  await step('leaderboards.list');
  await step('leaderboards.periods', { boardId });
  for (const view of ['top', 'around-me'] as const) await step('leaderboards.get', { boardId, view }, { note: view });
}

/** They leave their alliances of fifty, and each pair founds its own. */
async function alliances(step: Step, guildIds: string[]): Promise<(n: number) => { allianceId: string }> {
  const memberships = await step('alliances.mine');
  const old = (n: number) => ({ allianceId: memberships[n]!.allianceId! });
  await step('alliances.search', { name: 'alliance 1' });
  await step('alliances.get', old);
  await step('chat.say', (n) => ({ ...old(n), text: randomUUID() }));
  await step('chat.list', old);
  const conversation = (n: number) => ({ channelId: `direct:${guildIds[n ^ 1]}` });
  const posted = await step('channels.post', (n) => ({ ...conversation(n), text: randomUUID() }));
  await step('channels.list');
  await step('channels.messages', conversation);
  await step('channels.markRead', conversation);
  await step('reports.guild', (n) => ({ guildId: guildIds[n ^ 1]! }));
  await step('reports.message', (n) => ({ ...conversation(n), number: posted[n ^ 1]!.number }));
  await step('alliances.leave', old);
  await step('reports.alliance', old);

  const founded = await step('alliances.create', () => ({ name: newName(), open: false }), FIRST);
  const own = (n: number) => ({ allianceId: founded[firstOf(n)]!.id });
  const partner = (n: number) => ({ ...own(n), guildId: guildIds[n ^ 1]! });
  await step('alliances.invite', partner, FIRST);
  await step('alliances.requests', own, FIRST);
  await step('alliances.dropRequest', partner, FIRST);
  await step('alliances.update', (n) => ({ ...own(n), open: true }), FIRST);
  await step('alliances.join', own, SECOND);
  await step('alliances.donate', (n) => ({ ...own(n), amounts: { gold: 5 } }));
  const role = { roleId: 'scout', name: 'Scout', rank: 5, permissions: [] };
  await step('alliances.putRole', (n) => ({ ...own(n), ...role }), FIRST);
  await step('alliances.deleteRole', (n) => ({ ...own(n), roleId: 'scout' }), FIRST);
  await step('alliances.assignRole', (n) => ({ ...partner(n), roleId: 'officer' }), FIRST);
  await step('alliances.ledger', own, FIRST);
  await step('alliances.grant', (n) => ({ ...partner(n), amounts: { gold: 1 } }), FIRST);
  await raidsAndBoards(step);
  await step('alliances.passLeadership', partner, FIRST);
  await step('alliances.kick', partner, SECOND);
  await step('alliances.ban', partner, SECOND);
  await step('alliances.bans', own, SECOND);
  await step('alliances.unban', partner, SECOND);
  return own;
}

async function world(step: Step, alliance: (n: number) => { allianceId: string }): Promise<void> {
  const [list] = await step('worlds.list');
  const at = { worldId: list!.worlds[0]!.id };
  await step('worlds.map', at);
  await step('worlds.cities', at);
  const homes = await step('worlds.join', at);
  const place = (n: number) => ({ ...at, x: homes[n]!.x, y: homes[n]!.y });
  await step('worlds.view', (n) => ({ ...place(n), width: 48, height: 32 }));
  const marches = await step('marches.send', (n) => ({ ...place(n ^ 1), order: 'move' }));
  await step('marches.order', (n) => ({ ...at, marchId: marches[n]!.id, order: 'recall' }));
  await step('worlds.home', at);
  await step('worlds.reports', at);
  await step('worlds.alliance', (n) => ({ ...at, ...alliance(n) }));
  await step('worlds.setFriends', { ...at, allianceIds: [] }, SECOND);
  const towers = await step('worlds.build', (n) => ({ ...place(n), x: homes[n]!.x ^ 1, kind: 'tower' }));
  await step('worlds.abandon', (n) => ({ ...at, buildingId: towers[n]!.id }), { by: (n) => n in towers });
}

async function friends(step: Step, guildIds: string[]): Promise<void> {
  const partner = (n: number) => ({ guildId: guildIds[n ^ 1]! });
  await step('guild.name');
  await step('profiles.search', (n) => ({ name: `guild ${1 + (n % 9)}` }));
  await step('profiles.get', partner);
  await step('friends.request', partner, FIRST);
  await step('friends.decline', partner, SECOND);
  await step('friends.request', partner, FIRST);
  await step('friends.accept', partner, SECOND);
  await step('friends.list');
  const fought = await step('friends.battle', partner);
  await step('battles.get', (n) => ({ id: fought[n]!.id, wait: 60 }), { note: 'a friendly battle' });
  const inboxes = await step('inbox.list');
  await step('inbox.markRead', (n) => ({ id: inboxes[n]!.entries[0]!.id }));
  await step('friends.remove', partner, FIRST);
  await step('blocks.add', partner);
  await step('blocks.list');
  await step('blocks.remove', partner);
}

async function account(step: Step, guildIds: string[]): Promise<void> {
  const login = (n: number) => ({ email: `${guildIds[n]}@example.com`, password: 'a password' });
  await step('account.export');
  await step('account.linkDevice', () => ({ deviceId: randomUUID() }));
  await step('account.linkEmail', login, FEW);
  await step('account.changePassword', { password: 'a password', newPassword: 'another password' }, FEW);
  await step('auth.email', (n) => ({ ...login(n), password: 'another password' }), FEW);
  const linked = await step('account.identities');
  await step('account.unlink', (n) => ({ id: linked[n]!.identities[0]!.id }));
  await step('account.signOutEverywhere', { keepThisSession: true });
  await step('account.delete', (n) => ({ confirm: guildIds[n]! }));
  await step('auth.register', login, FEW);
  const sessions = await step('auth.device', () => ({ deviceId: randomUUID() }), { note: 'a new guild' });
  const renewed = await step('auth.refresh', (n) => ({ refreshToken: sessions[n]!.refreshToken }));
  await step('auth.signOut', (n) => ({ refreshToken: renewed[n]!.refreshToken }));
}

export async function tour(step: Step, guildIds: string[]): Promise<void> {
  for (const part of [economy, saves, roster, battles, liveGame, friends]) await part(step, guildIds);
  await world(step, await alliances(step, guildIds));
  await account(step, guildIds);
}
