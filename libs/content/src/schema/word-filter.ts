import { z } from 'zod';

const MOST_WORDS = 5000;

const words = z
  .array(
    z
      .string()
      .trim()
      .max(100)
      .regex(/^\*?[^*]+\*?$/, 'must be a word or a phrase, with a * only at its beginning or its end'),
  )
  .max(MOST_WORDS)
  .default([]);

export const wordFilter = z.strictObject({
  english: z.boolean().default(true).describe('Whether the built-in list of English words is used.'),
  blocked: words.describe('More words and phrases, in any script. A `*` at either end stands for any more letters.'),
  allowed: words.describe('Words and phrases that pass, although they are or contain a blocked one.'),
});
