// A studio's game, with the auction house and a plugin whose every name is awkward in C#.
import { readdirSync, readFileSync } from 'node:fs';
import { defineContract, nothing, timestamp, z } from 'guildhall/contract';
import { defineConfig, definePlugin, standardPlugins } from 'guildhall/server';
import { auctionHouse } from '../../../examples/auction/index.js';

const runtime = new URL('../../../sdks/csharp/Runtime/', import.meta.url);
const wordsIn = (files, pattern) =>
  new Set(files.flatMap((file) => readFileSync(new URL(file, runtime), 'utf8').match(pattern)));
const generated = wordsIn(['Types.g.cs'], /(?<=class )\w+/g);
const sources = readdirSync(runtime).filter((file) => /(?<!\.g)\.cs$/.test(file));
/** A type of each name that the runtime's code uses, so that any which would hide another fails to compile. */
const namesakes = [...wordsIn(sources, /(?<![.\w]|\/\/.*)[A-Z][A-Za-z\d]+\b/g)]
  .filter((id) => !generated.has(id) && id !== 'Task')
  .map((id) => [id, z.object({ [id]: z.int() }).meta({ id })]);

const task = z
  .strictObject({
    get task() {
      return task.optional();
    },
  })
  .meta({ id: 'Task' });

const shape = z
  .discriminatedUnion('event', [
    z.strictObject({ event: z.literal('new'), object: z.looseObject({}), shapeNew: z.int().optional() }),
    z.strictObject({
      event: z.literal('"\\'),
      Event: z.string(),
      converter: z.string(),
      名前: z.strictObject({ id: z.int() }),
      otherFields: z.string(),
    }),
  ])
  .meta({ id: 'Shape' });

const fields = z.strictObject({
  class: z.string().describe('Ends a </summary> & a line\n\u2028*/ with `a < b`.'),
  namespace: z.number(),
  '3d': z.boolean(),
  toString: z.int(),
  classEchoInput: z.enum(['default', 'Default', '', '+', 'equals', 'line\u2028end']),
  two_words: z.string(),
  'two-words': z.string(),
  classSpecified: z.boolean(),
  größe: z.array(z.int().nullable()),
  at: timestamp,
  task,
  shape,
  nullValueHandling: z.string().nullable(),
  blank: z.looseObject({}).nullable(),
  clearable: z.string().nullish(),
});

const output = z.object({ text: z.string() });
const contract = defineContract({
  name: 'class',
  operations: {
    echo: { summary: 'Echo <all>', method: 'POST', path: '/v1/class', input: fields, output },
    connect: {
      name: 'connect',
      summary: "Has the name of one of the client's own methods",
      method: 'GET',
      path: '/v1/class/:event',
      input: z.strictObject({ event: z.string(), ratio: z.number(), flag: z.boolean(), at: timestamp }),
      output,
    },
    namesakes: {
      summary: 'Never called',
      method: 'GET',
      path: '/v1/namesakes',
      input: nothing,
      output: z.object(Object.fromEntries(namesakes)),
    },
    list: { summary: 'Gives no object', method: 'GET', path: '/v1/numbers', input: nothing, output: z.array(z.int()) },
  },
  pushes: { event: shape, 'class.Event': z.int() },
});

const echo = (_, input) => ({ text: JSON.stringify(input) });
const awkward = definePlugin(contract, { operations: { echo, connect: echo, namesakes: () => ({}), list: () => [] } });

export default defineConfig({ plugins: [...standardPlugins, auctionHouse(), awkward] });
