import { z } from 'zod';
import { knownIds } from './known.js';
import { id, ref } from './values.js';

const USUAL = 'common';
export const DEFAULT_RARITIES = ['trash', USUAL, 'unique'];

export const rarities = z
  .array(id)
  .min(1)
  .max(32)
  .refine((list) => new Set(list).size === list.length, 'A rarity is listed twice.')
  .default(DEFAULT_RARITIES)
  .describe('The rarities of relics, vessels, items and artifacts, from the lowest up.');

function defaultRarity(): string {
  const own = [...(knownIds('rarities') ?? [])];
  return own.includes(USUAL) ? USUAL : (own[0] ?? USUAL);
}

export const rarity = ref('rarities')
  .default(defaultRarity)
  .describe(
    "One of the pack's `rarities`. If those lack `common`, the default is the lowest. It has no effect in battle.",
  );
