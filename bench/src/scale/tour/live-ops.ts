// What operators do about the game as a whole.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { newName, PASSWORD, type Tour } from './step.js';
import { reason } from './support.js';

/** For a change to the whole game, which an operator makes once. */
const ONCE = { by: (n: number) => n === 0, heavy: 'it changes the whole game, and is made once' };
const REPORT = { by: (n: number) => n < 8, heavy: 'a report on the whole game' };

const staffName = () => newName().replace(' ', '-').toLowerCase();
const tomorrow = () => new Date(Date.now() + 86_400_000).toISOString();

export async function reports({ inspect }: Tour): Promise<void> {
  for (const name of [
    'plugins.list',
    'queues.list',
    'messages.parked',
    'messages.parkedByOp',
    'releases.list',
    'releases.schedule',
    'overlays.list',
    'lab.list',
    'access.getMaintenance',
    'audiences.list',
    'events.schedule',
    'events.calendar',
    'players.listMailings',
    'leaderboards.periods',
    'worlds.list',
    'worlds.strengths',
  ])
    await inspect(`admin.${name}`);
  await inspect('admin.plugins.actors', { kind: 'alliance' });
  await inspect('admin.leaderboards.get', { boardId: 'weekly-victories' });
  for (const name of ['overview.get', 'audiences.sizes']) await inspect(`admin.${name}`, {}, REPORT);
  for (const name of ['players', 'retention', 'funnels', 'revenue', 'economy', 'experiments'])
    await inspect(`admin.analytics.${name}`, {}, REPORT);
}

export async function staff({ operate, inspect }: Tour): Promise<void> {
  await inspect('admin.auth.me');
  const keys = await operate<{ id: string }>('admin.staff.createKey', () => ({ name: staffName(), role: 'viewer' }));
  await inspect('admin.staff.list');
  await operate('admin.staff.revokeKey', (n) => ({ id: keys[n]!.id }));
  const login = { name: staffName(), password: 'a long password' };
  const [created] = await operate<{ id: string }>('admin.staff.create', { ...login, role: 'viewer' }, PASSWORD);
  await operate('admin.staff.update', () => ({ id: created!.id, role: 'support' }), ONCE);
  const [session] = await operate<{ token: string }>('admin.auth.signIn', login, PASSWORD);
  const token = () => session!.token;
  const passwords = { current: login.password, password: 'another long password' };
  await operate('admin.auth.changePassword', passwords, { ...PASSWORD, token });
  await operate('admin.auth.signOut', {}, { ...ONCE, token });
  await operate('admin.staff.remove', () => ({ id: created!.id }), ONCE);
}

/** The pack's files, with a description that no release has had. */
const changedFiles = (pack: string) =>
  readdirSync(pack, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => {
      const file = join(parentPath, name);
      const text = readFileSync(file, 'utf8');
      const changed = name === 'pack.yaml' ? text.replace(/^description: /m, `$&${newName()}. `) : text;
      return { path: relative(pack, file), base64: Buffer.from(changed).toString('base64') };
    });

export async function releases({ pack, operate, inspect }: Tour): Promise<void> {
  await operate('admin.access.setMaintenance', { message: 'Back soon', startsAt: tomorrow(), reason }, ONCE);
  await operate('admin.access.endMaintenance', { reason }, ONCE);
  await operate('admin.players.mailAll', { subject: 'News', reason }, ONCE);

  const [added] = await operate<{ id: string }>('admin.worlds.add', { name: newName(), side: 64 }, ONCE);
  const world = () => ({ worldId: added!.id, reason });
  await operate('admin.worlds.rename', () => ({ ...world(), name: newName() }), ONCE);
  for (const change of ['close', 'reopen', 'close', 'remove']) await operate(`admin.worlds.${change}`, world, ONCE);

  const [uploaded] = await operate<{ hash: string }>('admin.releases.upload', { files: changedFiles(pack) }, ONCE);
  const release = () => ({ hash: uploaded!.hash });
  await inspect('admin.releases.diff', release, { by: ONCE.by, heavy: REPORT.heavy });
  await operate('admin.releases.activate', () => ({ ...release(), at: tomorrow() }), { ...ONCE, note: 'for later' });
  const [plan] = await operate<{ scheduled: { id: number }[] }>('admin.releases.schedule');
  await operate('admin.releases.cancel', () => ({ id: plan!.scheduled[0]!.id }), ONCE);
  await operate('admin.releases.activate', release, ONCE);
  await operate('admin.releases.rollBack', {}, ONCE);

  const sweep = { rounds: 1, relicIds: ['rusty-sword', 'rime-staff'] };
  const runs = [
    ...(await operate<{ id: string }>('admin.lab.balance', sweep, ONCE)),
    ...(await operate<{ id: string }>('admin.lab.refight', () => ({ ...release(), battles: 1 }), ONCE)),
  ];
  await inspect('admin.lab.get', () => ({ id: runs[0]!.id }));
  for (const { id } of runs) await operate('admin.lab.delete', { id }, ONCE);
}
