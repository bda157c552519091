// What operators look up and change about players.
import { randomUUID } from 'node:crypto';
import { FIRST, newName, SECOND, type Tour } from './step.js';

export const reason = 'A benchmark';

type Page<Item> = { items: Item[] };

export async function lookUpPlayers({ guildIds, step, operate, inspect }: Tour): Promise<void> {
  const guild = (n: number) => ({ guildId: guildIds[n] });
  await inspect('admin.players.search', {}, { note: 'the newest' });
  await inspect('admin.players.search', (n) => ({ search: `band ${1 + (n % 9)}` }));
  await inspect('admin.names.list', { ids: guildIds.slice(0, 20).join() });
  for (const name of [
    'players.get',
    'players.contentNames',
    'players.timeline',
    'players.conversations',
    'overlays.ofPlayer',
    'audiences.ofPlayer',
    'events.ofPlayer',
    'worlds.ofPlayer',
    'gacha.getPity',
    'gacha.listDraws',
    'quests.show',
    'logins.show',
    'tracks.show',
    'purchases.search',
  ])
    await inspect(`admin.${name}`, guild);
  await inspect('admin.players.ledger', (n) => ({ ownerId: guildIds[n] }));
  await step('saves.put', { key: 'kept', value: { level: 1 } }, { note: 'tiny' });
  await inspect('admin.players.save', (n) => ({ ...guild(n), key: 'kept' }));
  await inspect('admin.audit.list', {}, { note: 'the newest' });
  await inspect('admin.audit.list', (n) => ({ target: guildIds[n] }));
  await operate('admin.players.export', (n) => ({ ...guild(n), reason }), { heavy: 'a page of up to 2 MiB' });

  await inspect('admin.battles.list', {}, { note: 'the newest' });
  const fought = await operate<Page<{ id: string }>>('admin.battles.list', guild);
  const battle = (n: number) => ({ id: fought[n]!.items[0]!.id });
  await inspect('admin.battles.get', battle);
  type Replay = { log: { events: { type: string }[] } };
  const replays = await operate<Replay>('admin.battles.replay', battle, { heavy: 'every event of a battle' });
  const hit = (n: number) => ({
    ...battle(n),
    event: replays[n]!.log.events.findIndex(({ type }) => type === 'damage'),
  });
  await operate('admin.battles.explain', hit, { heavy: 'the battle is fought again' });
  const failed = await operate<Page<{ id: string }>>('admin.battles.list', (n) => ({ ...guild(n), status: 'failed' }), {
    note: 'failed ones',
  });
  await operate('admin.battles.retry', (n) => ({ id: failed[n]!.items[0]!.id }), { heavy: 'a whole battle' });
}

export async function changePlayers({ guildIds, operate, inspect }: Tour): Promise<void> {
  const change = (fields: object) => (n: number) => ({ guildId: guildIds[n], reason, ...fields });
  await operate('admin.grants.grant', change({ goods: { gold: 100 } }));
  await operate('admin.grants.revoke', change({ goods: { gems: 100_000 }, shortfall: 'debt' }));
  await operate('admin.grants.forgive', change({}));
  await operate('admin.players.mail', change({ subject: 'Sorry', attachments: { gold: 10 } }));
  await operate('admin.players.rename', (n) => change({ name: newName() })(n));
  await operate('admin.quests.complete', change({ id: 'warlord' }));
  await operate('admin.tracks.setLane', change({ id: 'road-of-banners', isOpen: false }));
  await operate('admin.purchases.setTester', change({ isTester: true }));
  await operate('admin.leaderboards.removeGuildScore', change({ boardId: 'weekly-victories' }));
  await operate('admin.players.mute', change({ until: new Date(Date.now() + 60_000).toISOString() }));
  await operate('admin.players.mute', change({ until: null }));

  const open = await operate<Page<{ id: number }>>('admin.cases.list', (n) => ({ accusedId: guildIds[n] }));
  const itsCase = (n: number) => ({ caseId: open[n]!.items[0]!.id });
  await inspect('admin.cases.get', itsCase);
  await operate('admin.cases.resolve', (n) => ({ ...itsCase(n), reason }), FIRST);
  await operate('admin.cases.dismiss', (n) => ({ ...itsCase(n), reason }), SECOND);
}

/** A ban ends a guild's sessions, so these are new guilds. */
export async function removePlayers({ step, operate, inspect }: Tour): Promise<void> {
  const sessions = await step('auth.device', () => ({ deviceId: randomUUID() }), { note: 'a new guild' });
  const guild = (n: number) => ({ guildId: sessions[n]!.guildId, reason });
  await operate('admin.bans.ban', guild);
  await inspect('admin.bans.list');
  await operate('admin.bans.lift', guild);
  await operate('admin.players.delete', guild, { heavy: 'it clears every table' });
}
