// A database as Guildhall 0.1.0 left it: started with a folder, then given a release and a schedule by an operator.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { hashPack } from '#content';
import { Database, migrate } from '#store';
import { startPostgres } from '#store/scratch';
import { root } from '../../../test/support/cli.js';
import { standardGame } from '../../../test/support/game.js';
import { Releases } from '../src/releases/releases.js';
import { readPack } from '../../../test/support/packs.js';

const FROZEN = join(root, 'test/stored-data/0.1.0-pack');
const MIGRATIONS = join(root, 'prisma/migrations');
const MIGRATIONS_OF_FIRST_VERSION = 5;

const { hash, pack } = JSON.parse(readFileSync(`${FROZEN}.json`, 'utf8'));
const postgres = await startPostgres();
const database = new Database(postgres.url, { connections: 1 });
afterAll(() => database.$disconnect().then(postgres.close));

beforeAll(async () => {
  const early = join(postgres.dir, 'migrations');
  for (const name of readdirSync(MIGRATIONS).sort().slice(0, MIGRATIONS_OF_FIRST_VERSION)) {
    cpSync(join(MIGRATIONS, name), join(early, name), { recursive: true });
  }
  await migrate(postgres.url, early);
  const hotfix = { ...pack, settings: { ...pack.settings, rosterSize: 7 } };
  const later = new Date(Date.now() + 3_600_000);
  await database.$executeRaw`
    INSERT INTO releases (hash, pack) VALUES (${hash}, ${JSON.stringify(pack)}), ('hotfix', ${JSON.stringify(hotfix)})`;
  await database.$executeRaw`
    INSERT INTO activations (hash, source, at) VALUES (${hash}, 'start', now() - interval '2 days'),
      (${hash}, 'operator:admin', ${later}), ('hotfix', 'operator:admin', now() - interval '1 day')`;
  await database.$executeRaw`
    INSERT INTO audit_log (operator, action, target, reason, details)
    VALUES ('admin', 'releases.activate', ${hash}, '', ${JSON.stringify({ at: later, retire: ['gems'] })}::jsonb)`;
  await migrate(postgres.url);
});

test('the history keeps its order, and a scheduled release what it may retire', async () => {
  expect(await database.activation.findMany({ orderBy: { id: 'asc' }, take: 3 })).toMatchObject([
    { position: 1 },
    { position: null, retire: ['gems'] },
    { position: 2 },
  ]);
});

test("only an edit of the folder replaces the operator's release", async () => {
  const start = async (folder) => (await Releases.open(database, standardGame, { notify() {} }, folder)).live;
  const folder = await readPack(FROZEN);
  expect(folder.hash).not.toBe(hash);
  expect(await start(folder)).toMatchObject({ hash: 'hotfix', pack: { settings: { rosterSize: 7 } } });
  expect(await database.activation.count()).toBe(3);

  folder.pack.settings.rosterSize = 8;
  const edited = { ...folder, hash: hashPack(folder.pack) };
  expect((await start(edited)).hash).toBe(edited.hash);
});
