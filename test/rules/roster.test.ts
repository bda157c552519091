import { expect, test } from 'vitest';
import { deploymentOf, expectProblem, signIn } from '../support/client.js';
import { shareServer } from '../support/plugins.js';

let server;
shareServer({ plugins: [] }, (started) => (server = started));
const newPlayer = () => signIn(deploymentOf(server));

test('a spare relic goes to one of two vessels that ask at once', async () => {
  const player = await newPlayer();
  const before = await player.guild();
  const { relicId } = before.relics.find(({ count, equipped }) => count - equipped === 1);
  const vessels = before.roster.filter(({ equippedRelicId }) => equippedRelicId !== relicId).slice(0, 2);
  const results = await Promise.all(
    vessels.map(({ vesselId }) => player.put(`/v1/roster/${vesselId}/relic`, { relicId })),
  );
  expectProblem(
    results.find(({ status }) => status !== 200),
    409,
    'in_use',
  );
  const after = await player.guild();
  expect(after.version).toBe(before.version + 1);
  expect(after.relics.map(({ count }) => count)).toEqual(before.relics.map(({ count }) => count));
  expect(after.relics.filter(({ count, equipped }) => equipped > count)).toEqual([]);
  expect((await player.get('/v1/relics')).body).toEqual({ relics: after.relics });
});

test('only what the guild owns can be equipped or fielded', async () => {
  const player = await newPlayer();
  const { roster, lineup, version } = await player.guild();
  const bare = roster.find(({ equippedRelicId }) => !equippedRelicId);
  const setLineup = (...slots) => player.put('/v1/roster/lineup', { lineup: slots });
  expectProblem(await player.put(`/v1/roster/${bare.vesselId}/relic`, { relicId: 'constructor' }), 404, 'not_found');
  expectProblem(await player.delete('/v1/roster/__proto__/relic'), 404, 'not_found');
  expectProblem(await setLineup({ vesselId: 'nobody' }), 404, 'not_found');
  expectProblem(await setLineup({ vesselId: bare.vesselId }), 409, 'lineup_not_ready');
  expectProblem(await setLineup(lineup[0], lineup[0]), 409, 'lineup_not_ready');
  expectProblem(await setLineup({ ...lineup[0], x: 0 }), 400, 'invalid_input');
  expect((await player.guild()).version).toBe(version);
});

test('the lineup decides the battle, and one with a bare vessel does not fight', async () => {
  const player = await newPlayer();
  const { vesselId } = (await player.guild()).lineup[0];
  const lineup = [{ vesselId, x: 7.5, y: -2 }];
  expect((await player.put('/v1/roster/lineup', { lineup })).body.lineup).toEqual(lineup);
  expect((await player.fight()).winner).toBe('b');
  await player.delete(`/v1/roster/${vesselId}/relic`);
  expectProblem(await player.post('/v1/battles', { encounterId: 'training-yard' }), 409, 'lineup_not_ready');
});
