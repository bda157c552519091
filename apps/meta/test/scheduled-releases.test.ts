import { randomUUID } from 'node:crypto';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { hashPack, serializePack, STARTER_PACK } from '#content';
import { Database, migratePlugins } from '#store';
import { createTestDatabase } from '../../../test/support/database.js';
import { standardGame } from '../../../test/support/game.js';
import { Releases } from '../src/releases/releases.js';
import { findStranded } from '../src/releases/stranded.js';
import { readPack } from '../../../test/support/packs.js';

const { url, drop } = await createTestDatabase();
await migratePlugins(url, standardGame.plugins);
const database = new Database(url, { connections: 3 });
afterAll(() => database.$disconnect().then(drop));
beforeEach(() =>
  database.$executeRawUnsafe(
    'TRUNCATE guilds, shared_actors, battles, outbox, mail, mail_marks, world_objects, activations, releases CASCADE',
  ),
);

const starter = await readPack(STARTER_PACK);
const KINDS = ['currencies', 'relics', 'vessels', 'items', 'artifacts', 'guildmasters', 'perks', 'encounters'];
/** The starter pack, with the id `old` in every kind that can be held. */
const pack = {
  ...starter.pack,
  ...Object.fromEntries(KINDS.map((kind) => [kind, [...starter.pack[kind], { ...starter.pack[kind][0], id: 'old' }]])),
};

const guildId = randomUUID();
const old = { old: 5, gold: 1 };
const HOUR = 3_600_000;

const guild = (document, id = guildId) =>
  database.guild.create({
    data: { id, name: '', document: { format: 2, foundedAt: 0, deletedAt: null, ...document } },
  });
const mail = (data) =>
  database.mail.create({ data: { subject: '', body: '', details: {}, attachments: old, ...data } });
const mark = ({ id }, claimed, by = guildId) =>
  database.mailMark.create({ data: { guildId: by, mailId: id, claimed } });
const onMap = (object) =>
  database.worldObject.create({ data: { worldId: randomUUID(), id: 1, document: JSON.stringify(object) } });
const march = (more) => onMap({ kind: 'march', guildId, load: {}, ...more });
const battle = (data) =>
  database.battle.create({
    data: {
      id: randomUUID(),
      guildId,
      status: 'queued',
      input: '',
      seed: '',
      release: '',
      engineVersion: 1,
      cost: {},
      terms: { prize: { goods: {} }, lentSpellIds: ['old'] },
      createdAt: new Date(),
      ...data,
    },
  });
const message = (goods) =>
  database.message.create({
    data: {
      senderKind: 'alliance',
      senderId: randomUUID(),
      receiverKind: 'guild',
      receiverId: guildId,
      receiverShard: 0,
      op: 'pay',
      input: '{}',
      goods,
    },
  });
const stranded = (retire?) => findStranded({ database, game: standardGame }, pack, starter.pack, retire);

test.each([
  ['guilds', 'relic:old', () => guild({ holdings: { 'relic:old': 1 } })],
  ['guilds', 'perk:old', () => guild({ roster: [{ perkIds: ['old'] }] })],
  ['rewards to be picked', 'old', () => guild({ choices: [{ options: [{}, old] }] })],
  ['battles under way', 'old', () => battle({ cost: old })],
  ['battles under way', 'old', () => battle({ terms: { prize: { goods: {} }, firstPrize: { goods: old } } })],
  ['battles under way', 'old', () => battle({ terms: { prize: { goods: {}, options: [old] } } })],
  ['goods in transit', 'old', () => message(old)],
  [
    'treasuries or escrow',
    'old',
    () =>
      database.sharedActor.create({
        data: { id: randomUUID(), kind: 'alliance', name: '', document: { holdings: old } },
      }),
  ],
  ['unclaimed mail', 'old', async () => mark(await mail({ guildId }), false)],
  ['marches', 'old', () => march({ load: old })],
  ['marches', 'old', () => march({ plunder: old })],
  ['marches', 'guildmaster:old', () => march({ team: { guildmasterId: 'old' } })],
  ['marches', 'artifact:old', () => march({ team: { artifactIds: ['old'] } })],
  ['marches', 'vessel:old', () => march({ team: { units: [{ vesselId: 'old' }] } })],
  ['marches', 'relic:old', () => march({ team: { units: [{ relicId: 'old' }] } })],
  ['marches', 'item:old', () => march({ team: { units: [{ itemIds: ['old'] }] } })],
  ['marches', 'perk:old', () => march({ team: { units: [{ perkIds: ['old'] }] } })],
])('%s can strand %s (%#)', async (place, asset, store) => {
  await store();
  expect(await stranded()).toEqual([{ asset, owners: 1, places: [place] }]);
  expect(await stranded([asset])).toEqual([]);
});

test('what is claimed, expired, settled or none at all strands nothing', async () => {
  await mark(await mail({ guildId }), true);
  await mail({ guildId, expiresAt: new Date(Date.now() - HOUR) });
  await battle({ cost: old, settledAt: new Date() });
  await march({ load: { old: 0 } });
  expect(await stranded()).toEqual([]);
});

test('nor does a monster, since it follows the next release', async () => {
  await onMap({ kind: 'monster', name: 'old', encounterId: 'old', loot: old });
  expect(await stranded()).toEqual([]);
});

test('mail to all counts each guild that can still claim it, and a guild counts once', async () => {
  const letter = await mail({});
  await guild({ holdings: old });
  await guild({}, randomUUID());
  await mark(letter, true, (await guild({}, randomUUID())).id);
  await guild({ foundedAt: Date.now() + HOUR }, randomUUID());
  await guild({ deletedAt: 1 }, randomUUID());
  expect(await stranded()).toEqual([{ asset: 'old', owners: 2, places: ['guilds', 'unclaimed mail'] }]);
});

const open = () => Releases.open(database, standardGame, { notify() {} }, { ...starter, pack, hash: hashPack(pack) });

async function schedule(data = {}, json = serializePack(starter.pack), hash = starter.hash) {
  await database.release.createMany({ data: { hash, pack: json }, skipDuplicates: true });
  const { id } = await database.activation.create({ data: { hash, source: 'test', at: new Date(0), ...data } });
  return () => database.activation.findUnique({ where: { id } });
}

test('a scheduled release is held if it would now strand something, and stays so', async () => {
  const releases = await open();
  const row = await schedule();
  const letter = await mail({ guildId });
  await releases.activateDue();
  expect(await row()).toMatchObject({ position: null, heldBecause: expect.stringContaining('old (1) in unclaimed') });

  await mark(letter, true);
  await releases.activateDue();
  expect((await open()).live.hash).toBe(hashPack(pack));
  expect(await database.activation.count({ where: { hash: starter.hash, position: { not: null } } })).toBe(0);
});

test('one that retires it goes live once, however many processes try, and not before its time', async () => {
  const processes = await Promise.all([open(), open(), open()]);
  await mail({ guildId });
  const [later, due] = [await schedule({ at: new Date(Date.now() + HOUR) }), await schedule({ retire: ['old'] })];
  await Promise.all(processes.map((releases) => releases.activateDue().then(() => releases.follow())));
  expect(processes.map(({ live }) => live.hash)).toEqual(Array(3).fill(starter.hash));
  expect(await due()).toMatchObject({ position: 2, heldBecause: null });
  expect(await later()).toMatchObject({ position: null, heldBecause: null });
});

test('one that the server cannot run is held, and keeps no later one waiting', async () => {
  const releases = await open();
  const broken = await schedule({}, '{"format":1000}', 'broken');
  await schedule();
  await releases.activateDue();
  expect((await broken()).heldBecause).toContain('A newer Guildhall');
  expect(releases.live.hash).toBe(starter.hash);
});
