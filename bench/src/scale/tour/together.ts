// What players do with each other.
import { randomUUID } from 'node:crypto';
import { FIRST, firstOf, newName, SECOND, type Step } from './step.js';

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
export async function alliances(step: Step, guildIds: string[]): Promise<(n: number) => { allianceId: string }> {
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

export async function world(step: Step, alliance: (n: number) => { allianceId: string }): Promise<void> {
  const [list] = await step('worlds.list');
  const at = { worldId: list!.worlds[0]!.id };
  await step('worlds.map', at);
  await step('worlds.terrain', at);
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

export async function friends(step: Step, guildIds: string[]): Promise<void> {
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
