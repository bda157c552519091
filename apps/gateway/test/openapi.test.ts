import { expect, test } from 'vitest';
import { defineContract, guildView, z } from '#contract';
import { operations } from '#protocol';
import { EVENT_TYPES } from '#sim/events';
import { standardGame } from '../../../test/support/game.js';
import { openApiDocument } from '../src/http/openapi/index.js';

const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const orNull = (name) => ({ oneOf: [ref(name), { type: 'null' }] });
const ANY = { oneOf: [{ not: { type: 'null' } }, { type: 'null' }] };

/** Each object in a JSON value, with the keys that lead to it. */
function* nodesOf(value, path = []) {
  if (typeof value !== 'object' || value === null) return;
  yield [value, path];
  for (const [key, inner] of Object.entries(value)) yield* nodesOf(inner, [...path, key]);
}

/** The description of the kernel with one plugin, which has these operations. */
function describeWell(definitions, pushes = {}) {
  const entries = Object.entries(definitions).map(([key, more]) => [
    key,
    { summary: key, method: 'POST', path: `/v1/well/${key}`, input: z.strictObject({}), output: z.object({}), ...more },
  ]);
  const contract = defineContract({ name: 'well', operations: Object.fromEntries(entries), pushes });
  const all = [...operations, ...Object.values(contract.operations)];
  return openApiDocument({ operations: all, adminOperations: [], routes: [], plugins: [{ contract }] });
}
const schemasOfWell = (definitions) => describeWell(definitions).components.schemas;

const whole = openApiDocument(standardGame);

test('every object and enum has a name, and no form that generators misread is left', () => {
  const faults = [];
  for (const [node, path] of nodesOf(whole)) {
    if (path.at(-1) === 'properties') continue;
    const isNamed = path.length === 3 || path[3] === 'allOf';
    const types = [node.type].flat();
    if (node.anyOf || (node.oneOf && node.oneOf[1]?.type !== 'null')) faults.push(`a union at ${path}`);
    if (types.flat().filter((type) => type !== 'null').length > 1) faults.push(`several types at ${path}`);
    if ((node.properties || node.enum) && !isNamed) faults.push(`no name at ${path}`);
    if (types.includes('integer') && !/^int(32|64)$/.test(node.format)) faults.push(`no width at ${path}`);
    if (
      node.$ref &&
      !node.$ref
        .split('/')
        .slice(1)
        .reduce((at, key) => at?.[key], whole)
    )
      faults.push(node.$ref);
  }
  expect(faults).toEqual([]);
  expect(Object.keys(whole.components.schemas).filter((name) => !/^([A-Z][a-z]*)+$/.test(name))).toEqual([]);
});

test("the players' document has the same schemas as the whole, with every push and event", () => {
  const players = openApiDocument(standardGame, 'players');
  const { schemas } = players.components;
  expect(whole.components.schemas).toMatchObject(schemas);
  expect(Object.keys(schemas).filter((name) => /^(Admin|Operator)/.test(name))).toEqual([]);
  expect(players.paths['/v1/battles'].post.requestBody.content['application/json'].schema).toEqual(
    ref('BattlesStartInput'),
  );
  expect(schemas.Guild.properties.wallet.additionalProperties).toEqual({ type: 'integer', format: 'int64' });
  expect(schemas.GameBootstrapParts.properties['shop.list']).toEqual(orNull('ShopListOutput'));
  expect(players['x-pushes']['battle.settled'].schema).toEqual(ref('Battle'));
  expect(players['x-pushes']['chat.message'].schema).toEqual(ref('ChatMessage'));
  expect(Object.keys(schemas.BattleEvent.discriminator.mapping)).toEqual(['conceal', 'reveal', ...EVENT_TYPES]);
});

test("a plugin's schemas are named after their place, and one that is used twice is one class", () => {
  const wish = z.object({ text: z.string(), mood: z.enum(['glad', 'grim']) });
  const document = describeWell(
    {
      list: { output: z.object({ wishes: z.array(wish), best: wish.describe('The best.').nullable() }) },
      toss: {
        path: '/v1/well/:wellId',
        input: z.strictObject({ wellId: z.string(), coins: z.literal([1, 10]).optional(), note: z.string().nullish() }),
        output: z.object({ wish }),
      },
    },
    { echoed: z.object({ wish }) },
  );
  const { schemas } = document.components;
  expect(Object.keys(schemas).filter((name) => name.startsWith('Well'))).toEqual([
    'WellEchoedPush',
    'WellListOutput',
    'WellListWish',
    'WellListWishMood',
    'WellTossBody',
    'WellTossInput',
    'WellTossOutput',
  ]);
  expect(schemas.WellListOutput.properties.best).toEqual({ ...orNull('WellListWish'), description: 'The best.' });
  expect(schemas.WellEchoedPush.properties.wish).toEqual(ref('WellListWish'));
  expect(schemas.WellTossBody.properties).toMatchObject({
    coins: { type: ['integer', 'null'], format: 'int32', 'x-values': [1, 10] },
    note: { type: ['string', 'null'], 'x-null-differs': true },
  });
  expect(document.paths['/v1/well/{wellId}'].post.parameters[0].schema).toEqual({ type: 'string' });
});

test('two shapes never share a name', () => {
  const bucket = z.object({ litres: z.int().default(5) }).meta({ id: 'Bucket' });
  const guild = z.object({ diggers: z.int() }).meta({ id: 'Guild' });
  const schemas = schemasOfWell({
    draw: { input: z.strictObject({ bucket }), output: z.object({ bucket, owner: guildView, guild }) },
  });
  expect(schemas.WellDrawOutput.properties).toEqual({
    bucket: ref('Bucket'),
    owner: ref('Guild'),
    guild: ref('WellGuild'),
  });
  expect(schemas.WellDrawInput.properties.bucket).toEqual(ref('BucketInput'));
  expect([schemas.Bucket.required, schemas.BucketInput.required]).toEqual([['litres'], undefined]);
  expect(schemas.Guild.properties).toHaveProperty('wallet');
});

test('recursive schemas, unions and tuples are described', () => {
  const root = z.object({
    get branches() {
      return z.array(root);
    },
  });
  const find = z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('old_coin'), depth: z.number(), year: z.int32() }),
    z.object({ kind: z.enum(['frog', 'newt']), depth: z.number() }),
  ]);
  const loose = z.union([z.string(), z.object({ a: z.string() })]).nullable();
  const output = z.object({ root, find: find.nullable(), loose, pair: z.tuple([z.string(), z.int()]), json: z.json() });
  const schemas = schemasOfWell({ dig: { output } });
  expect(schemas.WellDigOutput.properties).toEqual({
    root: ref('WellDigRoot'),
    find: orNull('WellDigFind'),
    loose: ANY,
    pair: expect.objectContaining({ type: 'array', items: {} }),
    json: ANY,
  });
  expect(schemas.WellDigRoot.properties.branches.items).toEqual(ref('WellDigRoot'));
  expect(schemas.WellDigFind.required).toEqual(['kind', 'depth']);
  expect(Object.keys(schemas.WellDigFind.discriminator.mapping)).toEqual(['old_coin', 'frog', 'newt']);
  expect(schemas.WellDigFindOldCoin.allOf).toEqual([
    ref('WellDigFind'),
    { type: 'object', properties: { year: { type: 'integer', format: 'int32' } }, required: ['year'] },
  ]);
});

test('a list or a map with an id is written out where it is used', () => {
  const depths = z.array(z.object({ metres: z.number() })).meta({ id: 'Soundings' });
  const schemas = schemasOfWell({ sound: { output: z.object({ depths }) } });
  expect(schemas.WellSoundOutput.properties.depths).toEqual({ type: 'array', items: ref('Sounding') });
});
