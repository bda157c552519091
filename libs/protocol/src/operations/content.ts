import { z } from 'zod';
import { operation } from '../operation.js';
import { nothing, text } from '../values.js';

const entry = z
  .looseObject({ id: z.string(), name: z.string(), description: z.string().optional(), asset: z.string().optional() })
  .meta({ id: 'CatalogueEntry', description: 'Further fields are as in `docs/content-reference.md`.' });

export const getRelease = operation({
  name: 'content.release',
  summary: 'Name the live release',
  description: 'The push `content.released` announces another.',
  method: 'GET',
  path: '/v1/content',
  input: nothing,
  output: z.object({ hash: z.string(), locales: z.array(z.string()) }),
});

export const getCatalogue = operation({
  name: 'content.catalogue',
  summary: "Read a release's names, descriptions, stats, prices and asset keys",
  description: 'It never changes, so keep it by its hash. Any release that has been live can be read.',
  method: 'GET',
  path: '/v1/content/:hash',
  immutable: true,
  input: z.strictObject({
    hash: text(1, 64),
    locale: text(1, 64).optional().describe("`pt-BR` falls back on `pt`, and then on the pack's own words."),
  }),
  output: z.object({
    hash: z.string(),
    settings: z.record(z.string(), z.unknown()),
    kinds: z.record(z.string(), z.array(entry)),
  }),
  problems: ['not_found'],
});
