import { z } from 'zod';
import { catalogueWith } from '../catalogue/index.js';
import { operation } from '../operation.js';
import { odds, pityView } from '../reward-views.js';
import { contentId, locale, nothing, text, timestamp } from '../values.js';

export const getRelease = operation({
  name: 'content.release',
  summary: "Name the live release, and the guild's overlays",
  description: 'The push `content.released` announces another.',
  method: 'GET',
  path: '/v1/content',
  input: nothing,
  output: z.object({
    hash: z.string().describe('The live release without any overlay.'),
    derivedHash: z.string().describe("Names the guild's own catalogue. Without overlays it is `hash`."),
    overlays: z
      .array(z.object({ id: z.string(), endsAt: timestamp.nullable() }))
      .describe('Those that run for the guild now.'),
    locales: z.array(z.string()),
  }),
});

export const getCatalogue = operation({
  name: 'content.catalogue',
  summary: "Read a release's names, descriptions, stats, prices and asset keys",
  description:
    "It never changes, so keep it by its hash. Any release that has been live can be read, and so can the guild's `derivedHash`.",
  method: 'GET',
  path: '/v1/content/:hash',
  immutable: true,
  cost: 8,
  input: z.strictObject({ hash: text(1, 64), locale }),
  output: catalogueWith({}),
  problems: ['not_found'],
});

export const getOdds = operation({
  name: 'odds.get',
  summary: "Read a loot table's odds, and how near the guild is to its pity",
  method: 'GET',
  path: '/v1/odds/:lootTableId',
  cost: 2,
  input: z.strictObject({ lootTableId: contentId }),
  output: z.object({
    rolls: z.int().describe('How many of the entries a draw takes.'),
    entries: z.array(odds).describe('With those of nested tables in place. Their chances add up to 1.'),
    pity: z.array(pityView).describe('Of the table, and of those that it nests.'),
  }),
  problems: ['not_found'],
});
