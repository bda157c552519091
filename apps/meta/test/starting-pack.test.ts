import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { hashPack, readPack } from '#content';
import { Database } from '#store';
import { createDatabase } from '#store/scratch';
import { Releases } from '../src/releases/releases.js';

const FROZEN = fileURLToPath(new URL('../../../test/stored-data/0.1.0-pack', import.meta.url));

test("after an upgrade from 0.1.0, only an edit of the folder replaces the operator's release", async () => {
  const { url, close } = await createDatabase();
  const database = new Database(url, { connections: 1 });
  onTestFinished(() => database.$disconnect().then(close));
  const { hash, pack } = JSON.parse(readFileSync(`${FROZEN}.json`, 'utf8'));
  const history = [
    { hash, source: 'start', pack },
    { hash: 'hotfix', source: 'operator:admin', pack: { ...pack, settings: { ...pack.settings, rosterSize: 7 } } },
  ];
  for (const { hash, source, pack } of history) {
    await database.release.create({ data: { hash, pack: JSON.stringify(pack) } });
    await database.activation.create({ data: { hash, source, announced: true } });
  }
  const start = async (folder) => (await Releases.open(database, { notify() {} }, folder)).live;

  const folder = await readPack(FROZEN);
  expect(folder.hash).not.toBe(hash);
  expect(await start(folder)).toMatchObject({ hash: 'hotfix', pack: { settings: { rosterSize: 7 } } });
  expect(await database.activation.count()).toBe(2);

  folder.pack.settings.rosterSize = 8;
  const edited = { ...folder, hash: hashPack(folder.pack) };
  expect((await start(edited)).hash).toBe(edited.hash);
});
