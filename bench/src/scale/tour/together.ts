// What players do with each other.
import { randomUUID } from 'node:crypto';
import { reason } from './support.js';
import { FIGHT, FIRST, firstOf, newName, SECOND, type Tour } from './step.js';

const WHOLE_MAP = { heavy: 'the whole map', by: (n: number) => n < 16 };

async function raidsAndBoards({ step, read }: Tour): Promise<void> {
  const raid = { raidId: 'twin-wyrms' };
  await step('raids.attack', raid, FIGHT);
  await read('raids.list');
  await read('raids.get', raid);
  const boardId = 'weekly-victories';
  await read('leaderboards.list');
  await read('leaderboards.periods', { boardId });
  for (const view of ['top', 'around-me'] as const) await read('leaderboards.get', { boardId, view }, { note: view });
}

/** They leave their alliances of fifty, and each pair founds its own. */
async function alliances(tour: Tour): Promise<(n: number) => { allianceId: string }> {
  const { guildIds, step, read, operate, inspect } = tour;
  const memberships = await step('alliances.mine');
  const old = (n: number) => ({ allianceId: memberships[n]!.allianceId! });
  await read('alliances.search', { name: 'alliance 1' });
  await read('alliances.get', old);
  const said = await step('chat.say', (n) => ({ ...old(n), text: randomUUID() }));
  await read('chat.list', old);
  const conversation = (n: number) => ({ channelId: `direct:${guildIds[n ^ 1]}` });
  const posted = await step('channels.post', (n) => ({ ...conversation(n), text: randomUUID() }));
  await read('channels.list');
  await read('channels.messages', conversation);
  await step('channels.markRead', conversation);
  await inspect('admin.alliances.search', { search: 'alliance 1' });
  await inspect('admin.alliances.get', old);
  await inspect('admin.alliances.chat', old);
  const channel = (n: number) => ({ channelId: `alliance:${old(n).allianceId}` });
  await inspect('admin.channels.messages', channel);
  await operate('admin.channels.deleteMessage', (n) => ({ ...channel(n), number: said[n]!.number, reason }));
  await step('reports.guild', (n) => ({ guildId: guildIds[n ^ 1]! }));
  await step('reports.message', (n) => ({ ...conversation(n), number: posted[n ^ 1]!.number }));
  await step('alliances.leave', old);
  await step('reports.alliance', old);

  const founded = await step('alliances.create', () => ({ name: newName(), open: false }), FIRST);
  const own = (n: number) => ({ allianceId: founded[firstOf(n)]!.id });
  const partner = (n: number) => ({ ...own(n), guildId: guildIds[n ^ 1]! });
  await step('alliances.invite', partner, FIRST);
  await read('alliances.requests', own, FIRST);
  await step('alliances.dropRequest', partner, FIRST);
  await step('alliances.update', (n) => ({ ...own(n), open: true }), FIRST);
  await step('alliances.join', own, SECOND);
  await step('alliances.donate', (n) => ({ ...own(n), amounts: { gold: 5 } }));
  const role = { roleId: 'scout', name: 'Scout', rank: 5, permissions: [] };
  await step('alliances.putRole', (n) => ({ ...own(n), ...role }), FIRST);
  await step('alliances.deleteRole', (n) => ({ ...own(n), roleId: 'scout' }), FIRST);
  await step('alliances.assignRole', (n) => ({ ...partner(n), roleId: 'officer' }), FIRST);
  await read('alliances.ledger', own, FIRST);
  await step('alliances.grant', (n) => ({ ...partner(n), amounts: { gold: 1 } }), FIRST);
  await raidsAndBoards(tour);
  await inspect('admin.raids.get', (n) => ({ ...own(n), raidId: 'twin-wyrms' }));
  const change = (fields: object) => (n: number) => ({ ...own(n), ...fields, reason });
  await operate('admin.leaderboards.removeAllianceScore', change({ boardId: 'weekly-slayers' }), FIRST);
  await operate('admin.alliances.rename', (n) => change({ name: newName() })(n), FIRST);
  await operate('admin.alliances.clearDescription', change({}), FIRST);
  await step('alliances.passLeadership', partner, FIRST);
  await step('alliances.kick', partner, SECOND);
  await step('alliances.ban', partner, SECOND);
  await read('alliances.bans', own, SECOND);
  await step('alliances.unban', partner, SECOND);
  return own;
}

export async function alliancesAndWorld(tour: Tour): Promise<void> {
  const { step, read, operate, inspect } = tour;
  const alliance = await alliances(tour);
  const [list] = await step('worlds.list');
  const at = { worldId: list!.worlds[0]!.id };
  await read('worlds.map', at, WHOLE_MAP);
  await read('worlds.terrain', at, WHOLE_MAP);
  await read('worlds.cities', at);
  const homes = await step('worlds.join', at);
  const place = (n: number) => ({ ...at, x: homes[n]!.x, y: homes[n]!.y });
  await read('worlds.view', (n) => ({ ...place(n), width: 48, height: 32 }));
  const marches = await step('marches.send', (n) => ({ ...place(n ^ 1), order: 'move' }));
  const march = (n: number) => ({ ...at, marchId: marches[n]!.id });
  await step('marches.order', (n) => ({ ...march(n), order: 'recall' }), FIRST);
  await operate('admin.worlds.recall', (n) => ({ ...march(n), reason }), SECOND);
  await inspect('admin.worlds.get', at);
  await inspect('admin.worlds.view', (n) => ({ ...place(n), width: 48, height: 32 }));
  for (const part of ['map', 'terrain', 'follow']) await inspect(`admin.worlds.${part}`, at, WHOLE_MAP);
  await read('worlds.home', at);
  await read('worlds.reports', at);
  await read('worlds.alliance', (n) => ({ ...at, ...alliance(n) }));
  await step('worlds.setFriends', { ...at, allianceIds: [] }, SECOND);
  const towers = await step('worlds.build', (n) => ({ ...place(n), x: homes[n]!.x ^ 1, kind: 'tower' }));
  await step('worlds.abandon', (n) => ({ ...at, buildingId: towers[n]!.id }), { by: (n) => n in towers });
}

export async function friends({ guildIds, step, read }: Tour): Promise<void> {
  const partner = (n: number) => ({ guildId: guildIds[n ^ 1]! });
  await read('guild.name');
  await read('profiles.search', (n) => ({ name: `band ${1 + (n % 9)}` }));
  await read('profiles.get', partner);
  await step('friends.request', partner, FIRST);
  await step('friends.decline', partner, SECOND);
  await step('friends.request', partner, FIRST);
  await step('friends.accept', partner, SECOND);
  await read('friends.list');
  await step('friends.battle', partner, FIGHT);
  const inboxes = await step('inbox.list');
  await step('inbox.markRead', (n) => ({ id: inboxes[n]!.entries[0]!.id }));
  await step('friends.remove', partner, FIRST);
  await step('blocks.add', partner);
  await read('blocks.list');
  await step('blocks.remove', partner);
}
