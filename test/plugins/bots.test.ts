import { randomUUID } from 'node:crypto';
import { defineContract } from 'guildhall/contract';
import { definePlugin, shop } from 'guildhall/server';
import { expect, onTestFinished, test } from 'vitest';
import { behavioursOf, Population } from '#bots';
import { post, serverForTest } from '../support/plugins.js';

const contract = defineContract({ name: 'bell', operations: { ring: post('bell') } });
const bellWith = (bots) =>
  definePlugin(contract, { operations: { ring: (guild) => (guild.pay({ gold: 1 }, 'bell.ring'), {}) }, bots });
const ring = {
  name: 'ring',
  weight: 20,
  run: (bot) => bot.trade('bell.ring', bot.call('bell.ring'), () => [{ gold: -1 }]),
};

test("bots play a studio's plugin and nothing that the game lacks, and the server loads no bot code", async () => {
  let loads = 0;
  const plugins = [shop, bellWith(async () => (loads++, { default: [ring] }))];
  const { url } = await serverForTest({ plugins });
  expect(loads).toBe(0);
  const population = await Population.signIn({
    url,
    plugins,
    count: 2,
    seed: 'bell',
    secret: randomUUID(),
    record: true,
  });
  onTestFinished(() => population.close());
  await population.play({ acts: 20 });
  await population.verify();
  const asked = [...population.answers.keys()];
  expect(asked).toEqual(expect.arrayContaining(['bell.ring', 'shop.list']));
  // An operation that the game lacks would be refused so.
  expect(population.refusals.has('not_found')).toBe(false);
});

test.each([[undefined], [ring], [[{ ...ring, weight: undefined }]], [[{ ...ring, run: undefined }]]])(
  'bots that are no list of behaviours are refused with their plugin named (%#)',
  async (list) => {
    await expect(behavioursOf([bellWith(async () => ({ default: list }))])).rejects.toThrow('Plugin "bell"');
  },
);

test('bots that are not behind a function stop the start', async () => {
  await expect(serverForTest({ plugins: [bellWith([ring])] })).rejects.toThrow('Its "bots" must be a function');
});
