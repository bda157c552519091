import { shop } from 'guildhall/server';
import { expect, test } from 'vitest';
import { deploymentOf, expectProblem, signIn } from '../support/client.js';
import { times } from '../support/gifts.js';
import { shareServer, teamsOf } from '../support/plugins.js';

let server;
shareServer({ plugins: [shop] }, (started) => (server = started));
const newPlayer = () => signIn(deploymentOf(server));

const foughtWith = async (battle) => (await teamsOf(server, battle))[0];

test('all that a guild equips, teaches and upgrades goes into its battle', async () => {
  const player = await newPlayer();
  await server.give(player, { gold: 1000, 'relic:rime-staff': 1, 'artifact:war-drum': 1, 'item:chain-shirt': 1 });
  const settings = { target: { prefer: 'lowest_health' }, kite: { min: 2, max: 4 } };
  const steps = [
    await player.post('/v1/roster', { vesselId: 'orrin' }),
    await player.put('/v1/roster/orrin/relic', { relicId: 'rime-staff' }),
    await player.post('/v1/relics/rime-staff/upgrade'),
    await player.post('/v1/roster/orrin/perks', { perkId: 'sturdy' }),
    await player.put('/v1/roster/orrin/items', { itemIds: ['whetstone', 'chain-shirt'] }),
    await player.put('/v1/roster/artifacts', { artifactIds: ['war-drum'] }),
    await player.put('/v1/roster/ai-profiles/__proto__', { settings }),
    await player.put('/v1/roster/orrin/ai', { aiProfileId: '__proto__' }),
    await player.put('/v1/guild/guildmaster', { guildmasterId: 'marshal-oda', spellIds: ['rally'] }),
    await player.put('/v1/roster/lineups/solo', { lineup: [{ vesselId: 'orrin', x: 5, y: 0 }] }),
    await player.post('/v1/roster/lineups/solo/use'),
  ];
  expect(steps.filter(({ status }) => status !== 200).map(({ body }) => body)).toEqual([]);
  expect(steps.at(-1).body.wallet.gold).toBe(1200 - 120 - 100 - 150);
  const battle = await player.fight();
  expect(battle.status).toBe('done');
  expect(await foughtWith(battle)).toMatchObject({
    spellIds: ['rally'],
    artifactIds: ['war-drum'],
    units: [
      {
        relicId: 'rime-staff',
        perkIds: ['studious', 'sturdy', 'tempered'],
        itemIds: ['whetstone', 'chain-shirt'],
        ai: settings,
      },
    ],
  });
});

test('each slot, copy and price is checked, and a refusal changes nothing', async () => {
  const player = await newPlayer();
  await server.give(player, { 'item:runed-edge': 1, 'item:hourglass': 3 });
  await player.put('/v1/roster/dagna/items', { itemIds: ['whetstone'] });
  const before = await player.guild();
  const wear = (vesselId, ...itemIds) => player.put(`/v1/roster/${vesselId}/items`, { itemIds });
  const profile = (settings) => player.put('/v1/roster/ai-profiles/a', { settings });
  expectProblem(await wear('pell', 'whetstone'), 409, 'in_use');
  expectProblem(await wear('dagna', 'whetstone', 'runed-edge'), 409, 'no_room');
  expectProblem(await wear('dagna', 'hourglass', 'hourglass', 'hourglass'), 409, 'no_room');
  expectProblem(await wear('dagna', 'bent-coin'), 404, 'not_found');
  expectProblem(await player.post('/v1/shop/sales', { asset: 'item:whetstone' }), 409, 'in_use');
  expectProblem(await player.post('/v1/shop/sales', { asset: 'gold' }), 409, 'not_offered');
  expectProblem(await player.post('/v1/relics/rime-staff/upgrade'), 409, 'insufficient_holdings');
  expectProblem(await player.post('/v1/roster', { vesselId: 'pell' }), 409, 'already_there');
  expectProblem(await player.delete('/v1/roster/dagna'), 409, 'in_use');
  expectProblem(await player.post('/v1/roster/pell/perks', { perkId: 'ancient' }), 409, 'not_offered');
  expectProblem(await player.post('/v1/roster/brannoch/perks', { perkId: 'sturdy' }), 409, 'already_there');
  expectProblem(
    await player.post('/v1/guild/guildmasters', { guildmasterId: 'seer-vashti' }),
    409,
    'insufficient_holdings',
  );
  expectProblem(await player.put('/v1/guild/guildmaster', { guildmasterId: 'seer-vashti' }), 404, 'not_found');
  expectProblem(
    await player.put('/v1/guild/guildmaster', { guildmasterId: 'marshal-oda', spellIds: ['hex'] }),
    404,
    'not_found',
  );
  expectProblem(await player.put('/v1/guild/name', { name: 'a\u202eb' }), 400, 'invalid_input');
  expectProblem(await profile({ target: { where: 'true' } }), 400, 'invalid_input');
  expect((await profile({ kite: { min: 5, max: 1 } })).body.detail).toMatch(/^settings\.kite: /);
  expect(await player.guild()).toEqual(before);
});

test('a dismissed vessel leaves its relic and items behind', async () => {
  const player = await newPlayer();
  await player.put('/v1/roster/pell/relic', { relicId: 'rime-staff' });
  await player.put('/v1/roster/pell/items', { itemIds: ['whetstone'] });
  const { roster, relics, items } = (await player.delete('/v1/roster/pell')).body;
  expect(roster.map(({ vesselId }) => vesselId)).not.toContain('pell');
  expect([relics.find(({ relicId }) => relicId === 'rime-staff'), ...items]).toMatchObject([
    { count: 1, equipped: 0 },
    { count: 1, equipped: 0 },
  ]);
});

test('battles started together cannot all use a spell that recharges by battles', async () => {
  const player = await newPlayer();
  await server.give(player, { gold: 1000 });
  await player.post('/v1/guild/guildmasters', { guildmasterId: 'seer-vashti' });
  await player.put('/v1/guild/guildmaster', { guildmasterId: 'seer-vashti' });
  await player.put('/v1/roster/lineup', { lineup: [{ vesselId: 'brannoch' }] });
  const socket = await player.socket();
  const started = await times(4, () => socket.send('battles.start', { encounterId: 'training-yard' }));
  const teams = await Promise.all(started.map(({ data }) => foughtWith(data)));
  expect(teams.map(({ spellRecharge }) => spellRecharge['falling-star'] ?? 0)).toEqual([0, 2, 1, 0]);
});
