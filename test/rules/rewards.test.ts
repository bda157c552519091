// One reward type, by every way that pays one; and prices in any asset.
import { readFileSync, writeFileSync } from 'node:fs';
import { defineContract, z } from 'guildhall/contract';
import { definePlugin, mail, mailContract, shop } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { filesOf, starterWith } from '../support/operator.js';
import { codeOf, exportOf, fight, outcomes, post, repeated, shareServer } from '../support/plugins.js';
import { withTrigger } from '../support/triggers.js';

const NEVER = 1e-9;
const fighting = (id, perks, more) =>
  `{ id: ${id}, name: ${id}, team: { units: [${Array(perks ? 6 : 1)
    .fill(`{ relicId: ${perks ? 'wyrm-heart' : 'rusty-sword'}, perkIds: [${perks}] }`)
    .join()}] }, ${more} }`;
const KEPT = {
  'loot_tables/fixed.yaml': `
- id: heroes
  pity: { tag: epic, within: 10 }
  entries: [{ weight: 97, rewards: { gold: 10 } }, { weight: 3, tag: epic, rewards: { gems: 1 } }]
- { id: hidden, secret: true, entries: [{ rewards: { gold: 1 } }] }
- { id: twins, entries: [{ rewards: { 'vessel:twin': 1 } }, { rewards: { 'vessel:twin': 1 } }, { rewards: { 'vessel:twin': 1 } }] }`,
  'vessels/more.yaml': `
- { id: twin, name: Twin, duplicateRewards: { gems: 7 } }
- { id: plain, name: Plain }
- { id: fused, name: Fused, cost: { 'vessel:plain': 1, 'relic:rime-staff': 1 } }`,
  'perks/more.yaml': "{ id: honed-edge, name: Edge, modifiers: { attack_damage: 1 }, cost: { 'item:whetstone': 1 } }",
  'guildmasters/more.yaml': `
{ id: regent, name: Regent, cost: { 'relic:tower-shield': 1 }, duplicateRewards: { gold: 9 } }`,
};
const DROPPED = {
  'currencies/more.yaml': '[{ id: shells, name: Shells }, { id: goods, name: Goods }]',
  'loot_tables/more.yaml': `
- id: slow
  pity: { tag: rare, within: 3 }
  entries: [{ weight: 1e9, rewards: { goods: 1 } }, { weight: ${NEVER}, tag: rare, rewards: { shells: 1 } }]`,
  'encounters/more.yaml': `[${[
    fighting('easy', '', 'lootTableId: slow'),
    fighting('hopeless', 'ancient', 'lootTableId: slow'),
    fighting('rescue', '', "rewards: { 'vessel:twin': 1 }, cost: { 'item:bent-coin': 1 }"),
    fighting('drill', '', 'lootTableId: slow, gridId: GRID'),
  ].join()}]`,
};

function packWith(files) {
  const directory = starterWith(files);
  const settings = parse(readFileSync(`${directory}/pack.yaml`, 'utf8'));
  writeFileSync(`${directory}/pack.yaml`, stringify({ ...settings, rosterSize: 7 }));
  return directory;
}
const [{ id: gridId }] = parse(readFileSync('content/starter/grids/grids.yaml', 'utf8'));
DROPPED['encounters/more.yaml'] = DROPPED['encounters/more.yaml'].replace('GRID', gridId);

const heard = [];
const reward = { reward: z.looseObject({}) };
const giver = definePlugin(defineContract({ name: 'giver', operations: { award: post('award', reward) } }), {
  operations: { award: (guild, { reward }) => guild.award(reward, 'giver.award') },
  listeners: {
    'vessel.recruited': (guild, { vesselId }) => guild.afterCommit(() => heard.push(vesselId)),
    'guildmaster.hired': (guild, { guildmasterId }) => guild.afterCommit(() => heard.push(guildmasterId)),
  },
  chores: {
    post: { everyMs: 1000, run: (server) => server.postRewards('giver.post', toPost.splice(0)) },
  },
});
const toPost = [];

let server;
shareServer({ content: packWith({ ...KEPT, ...DROPPED }), plugins: [shop, mail, giver] }, (one) => (server = one));

const award = (player, reward) => player.giver.award({ reward });
const rosterOf = ({ roster }) => roster.map(({ vesselId }) => vesselId);
const pityOf = async (player) => (await player.odds.get({ lootTableId: 'slow' })).pity[0].count;
const grant = ({ guildId }, input) => server.operator(admin.grant, { guildId, reason: 'A test', ...input });
async function mailTo(player, letter) {
  const input = { guildId: player.guildId, subject: 'A gift', reason: 'A test', ...letter };
  await server.operator(mailContract.operations.mailPlayer, input);
  return (await player.mail.list()).mail[0];
}

test('a vessel joins the roster, a guildmaster is hired, and further copies turn into what the pack says', async () => {
  const player = await server.player();
  heard.length = 0;
  expect(await award(player, { rewards: { 'vessel:twin': 3, 'guildmaster:regent': 1, gems: 1 } })).toMatchObject({
    rewards: { 'vessel:twin': 1, 'guildmaster:regent': 1, gems: 15 },
    duplicates: { 'vessel:twin': 2 },
  });
  expect((await award(player, { rewards: { 'guildmaster:regent': 1 } })).rewards).toEqual({ gold: 9 });
  const guild = await player.guild.get();
  expect([rosterOf(guild).at(-1), guild.guildmasterIds, guild.spares]).toEqual(['twin', ['marshal-oda', 'regent'], {}]);
  expect(heard.sort((a, b) => a.localeCompare(b))).toEqual(['regent', 'twin']);
});

test('what the pack does not convert, or the roster has no room for, is kept as a spare copy', async () => {
  const player = await server.player({
    goods: { 'vessel:plain': 2, 'vessel:corvin': 1, 'guildmaster:marshal-oda': 1 },
  });
  await award(player, { rewards: { 'vessel:twin': 2 } });
  const full = await player.guild.get();
  expect(full.spares).toEqual({ 'vessel:plain': 1, 'vessel:twin': 1, 'guildmaster:marshal-oda': 1 });
  expect([full.roster.length, full.wallet.gems]).toEqual([7, 7]);
  expect(await codeOf(player.roster.recruit({ vesselId: 'twin' }))).toBe('no_room');

  await player.roster.dismiss({ vesselId: 'plain' });
  const after = await player.roster.recruit({ vesselId: 'twin' });
  expect(rosterOf(after).slice(-2)).toEqual(['corvin', 'twin']);
  expect([after.spares, after.wallet]).toEqual([{ 'vessel:plain': 1, 'guildmaster:marshal-oda': 1 }, full.wallet]);
});

test('a price takes only spare copies', async () => {
  const player = await server.player({ goods: { 'vessel:plain': 1 } });
  const fuse = () => codeOf(player.roster.recruit({ vesselId: 'fused' }));
  expect(await fuse()).toBe('in_use');
  await server.give(player, { 'vessel:plain': 1 });
  await player.roster.equip({ vesselId: 'pell', relicId: 'rime-staff' });
  expect(await fuse()).toBe('in_use');
  await player.roster.unequip({ vesselId: 'pell' });
  expect(await fuse()).toBe('accepted');
  const guild = await player.guild.get();
  expect([rosterOf(guild).slice(-2), guild.spares]).toEqual([['plain', 'fused'], {}]);

  expect(await codeOf(player.guild.hire({ guildmasterId: 'regent' }))).toBe('in_use');
  const teach = () => codeOf(player.roster.teach({ vesselId: 'pell', perkId: 'honed-edge' }));
  await player.roster.setItems({ vesselId: 'dagna', itemIds: ['whetstone'] });
  expect(await teach()).toBe('in_use');
  await server.give(player, { 'item:whetstone': 1 });
  expect(await teach()).toBe('accepted');
  expect(await codeOf(fight(player, 'rescue'))).toBe('insufficient_holdings');
});

test('a duplicate is decided when it is paid: by battles that began together, and by a pick', async () => {
  const player = await server.player({ goods: { 'item:bent-coin': 2 } });
  const { choiceId: id } = await award(player, { choiceTableId: 'twins' });
  const battles = await Promise.all(repeated(2, () => fight(player, 'rescue')));
  expect(new Set(battles.map(({ rewards }) => rewards))).toEqual(
    new Set([
      { gold: 0, 'vessel:twin': 1 },
      { gold: 0, gems: 7 },
    ]),
  );
  expect((await player.guild.pick({ id, option: 0 })).rewards).toEqual({ gems: 7 });
});

test('only a battle that is won counts toward pity, and one count serves every source', async () => {
  const player = await server.player();
  expect((await fight(player, 'hopeless')).winner).toBe('b');
  expect(await pityOf(player)).toBe(0);
  await award(player, { lootTableId: 'slow' });
  await player.mail.claim({ id: (await mailTo(player, { lootTableId: 'slow' })).id });
  await fight(player, 'hopeless');
  expect(await pityOf(player)).toBe(2);
  expect((await exportOf(player)).guild[0].pity).toEqual({ slow: 2 });

  // All of these begin while pity is due, and only the first to be paid may have it.
  const battles = await Promise.all(repeated(3, () => fight(player, 'easy')));
  expect(battles.filter(({ rewards }) => rewards.shells)).toHaveLength(1);
  expect(await pityOf(player)).toBe(2);
});

test('mail with loot, a choice and a duplicate is claimed once, and shows what it gave', async () => {
  const player = await server.player({ goods: { 'vessel:twin': 1 } });
  const letter = await mailTo(player, {
    attachments: { 'vessel:twin': 1 },
    lootTableId: 'hidden',
    choiceTableId: 'twins',
  });
  expect(letter).toMatchObject({ attachments: { 'vessel:twin': 1 }, hasLoot: true, hasChoice: true });
  const claims = repeated(4, () => player.mail.claim({ id: letter.id }));
  expect(await outcomes(claims)).toEqual({ accepted: 1, already_claimed: 3 });
  const { rewards, choiceId, guild } = await Promise.any(claims);
  expect([rewards, guild.choices.map(({ id }) => id)]).toEqual([{ gems: 7, gold: 1 }, [choiceId]]);
  expect(await codeOf(mailTo(player, { lootTableId: 'none' }))).toBe('not_found');
});

test("an operator's grant of any reward is made once for its reference", async () => {
  const player = await server.player();
  const inputs = [{ goods: { 'vessel:twin': 2 } }, { lootTableId: 'hidden' }, { choiceTableId: 'twins' }];
  const replies = [];
  for (const [n, input] of inputs.entries()) {
    replies.push(await grant(player, { ...input, reference: `${n}` }));
    expect(await grant(player, { ...input, reference: `${n}` })).toMatchObject({ repeated: true });
    expect(await codeOf(grant(player, { goods: { gold: 1 }, reference: `${n}` }))).toBe('idempotency_key_reused');
  }
  expect(replies.map(({ given }) => given)).toEqual([{ 'vessel:twin': 1, gems: 7 }, { gold: 1 }, {}]);
  expect(await player.guild.get()).toMatchObject({ wallet: { gold: 201, gems: 7 }, choices: [{}] });
  expect(await codeOf(grant(player, {}))).toBe('invalid_input');
  expect(await codeOf(grant(player, { lootTableId: 'none' }))).toBe('not_found');
});

test('a posted reward arrives whole, even when no more choices may wait', async () => {
  const player = await server.player();
  await Promise.all(repeated(20, () => award(player, { choiceTableId: 'twins' })));
  expect(await codeOf(award(player, { choiceTableId: 'twins' }))).toBe('no_room');
  const input = { rewards: { 'vessel:twin': 2 }, lootTableId: 'hidden', choiceTableId: 'twins' };
  toPost.push({ id: player.guildId, input });
  await server.clock.advance(2000);
  const guild = await player.guild.get();
  expect([rosterOf(guild).at(-1), guild.choices.length]).toEqual(['twin', 21]);
  expect(guild.wallet).toMatchObject({ gold: 201, gems: 7 });
});

test('odds are public unless a table is secret', async () => {
  const player = await server.player();
  expect(await player.odds.get({ lootTableId: 'heroes' })).toEqual({
    rolls: 1,
    entries: [
      { rewards: { gold: 10 }, chance: 0.97, chanceWithPity: expect.closeTo(0.885748, 5), tags: [] },
      { rewards: { gems: 1 }, chance: 0.03, chanceWithPity: expect.closeTo(0.114252, 5), tags: ['epic'] },
    ],
    pity: [{ lootTableId: 'heroes', tag: 'epic', within: 10, count: 0 }],
  });
  for (const lootTableId of ['hidden', 'constructor'])
    expect(await codeOf(player.odds.get({ lootTableId }))).toBe('not_found');
});

test('a battle that is refunded neither brings pity nearer nor uses it up', async () => {
  const player = await server.player();
  // A worker fails a battle that began under another engine.
  const fail = () => withTrigger(server, 'battles', 'true', 'NEW.engine_version = 0', () => fight(player, 'easy'));
  expect([(await fail()).status, await pityOf(player)]).toEqual(['failed', 0]);
  for (let draws = 0; draws < 2; draws++) await award(player, { lootTableId: 'slow' });
  expect([(await fail()).status, await pityOf(player)]).toEqual(['failed', 2]);
  expect((await fight(player, 'easy')).rewards).toMatchObject({ shells: 1 });
});

test('a release cannot strand what pity may still give in a battle, nor a table that mail will roll', async () => {
  const player = await server.player();
  await player.battles.start({ encounterId: 'drill', live: true });
  await mailTo(player, { lootTableId: 'slow' });
  const { hash } = await server.operator(admin.uploadRelease, { files: filesOf(packWith(KEPT)) });
  const { stranded } = await server.operator(admin.diffRelease, { hash });
  const placesOf = (wanted) => stranded.find(({ asset }) => asset === wanted).places;
  expect(placesOf('shells')).toContain('battles under way');
  expect(placesOf('lootTable:slow')).toEqual(['unclaimed mail']);
});
