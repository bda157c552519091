import { shop } from 'guildhall/server';
import { expect, test } from 'vitest';
import { deploymentOf, expectProblem, signIn } from '../support/client.js';
import { shareServer } from '../support/plugins.js';

let server;
shareServer({ plugins: [shop] }, (started) => (server = started));
const newPlayer = () => signIn(deploymentOf(server));

test('the catalogue is localised, cacheable, and silent about odds', async () => {
  const player = await newPlayer();
  const { hash, locales } = (await player.get('/v1/content')).body;
  const { body, text, headers } = await player.get(`/v1/content/${hash}?locale=de-AT`);
  expect(locales).toEqual(['de']);
  expect(headers.get('cache-control')).toContain('immutable');
  const pike = body.kinds.relics.find(({ id }) => id === 'iron-pike');
  expect(pike).toMatchObject({
    name: 'Eisenpike',
    asset: 'iron-pike',
    attributes: { max_health: expect.any(Number) },
  });
  expect(body.kinds.shops[0].offers.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Reliquientruhe', 'Hot Meal']),
  );
  expect(body.kinds.encounters.filter(({ gridId }) => gridId)).toMatchObject([{ id: 'tactics-drill' }]);
  expect(text).not.toMatch(/"weight"|lootTable|choiceTable|roadside/);
  expectProblem(await player.get('/v1/content/0000'), 404, 'not_found');
});
