import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { behavioursOf, Population } from '#bots';
import { standardPlugins } from '#plugins';
import { audit } from '../../../test/support/audit.js';
import { signInOperator } from '../../../test/support/operator.js';
import { startOneProcess } from '../../../test/support/server.js';
import { addFastWorld, soon } from '../../../test/support/world.js';

const BEHAVIOURS = await behavioursOf(standardPlugins);

test('bots gather, fight and besiege', { timeout: 120_000 }, async () => {
  const deployment = await startOneProcess();
  onTestFinished(() => deployment.close());
  const { worldId } = await addFastWorld(deployment);
  const { url } = deployment.servers[0];
  const population = await Population.signIn({
    url,
    plugins: standardPlugins,
    count: 1,
    seed: 'war',
    secret: randomUUID(),
  });
  onTestFinished(() => population.close());
  const [bot] = population.bots;
  // A name of even length makes it march with its whole lineup.
  await (await signInOperator(deployment)).put(`/players/${bot.guild.id}/name`, { name: 'Vanguard', reason: 'A test' });
  await bot.call('guild.get');

  const playUntil = (name, done) =>
    soon(async () => {
      const behaviour = BEHAVIOURS.find((one) => one.name === name);
      await behaviour.run(bot).catch((problem) => expect(problem.status).toBeLessThan(500));
      return done();
    });
  const fought = (against) => async () =>
    (await bot.call('worlds.reports', { worldId })).reports.some((report) => report.against === against);

  await playUntil('gather', async () =>
    (await bot.call('guild.ledger')).entries.some(({ reason }) => reason === 'world.load'),
  );
  await playUntil('hunt', fought('tile_guard'));
  await bot.call('alliances.create', { name: 'The Van' });
  await playUntil('besiege', fought('garrison'));
  expect(await audit(deployment)).toMatchObject({ status: 0, problems: [] });
});
