import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { ContentError, KINDS, STARTER_PACK } from '#content';
import { folderOf } from './support.js';
import { readPack } from '../../../../test/support/packs.js';

const TOKENS =
  `: - ? , [ ] { } " ' | > # &a *a <<: ! !!binary !!set %YAML --- ... ~ null .nan .inf 1e999 -1 true \\ // /*
  __proto__ constructor id: type: hna-damage{a=} \u2028 \uFEFF 💥`.split(/[ \n]+/);

/** The start of each of the starter pack's files, as YAML and as JSON. */
const samples = Object.values(KINDS)
  .filter(({ folder }) => existsSync(join(STARTER_PACK, folder)))
  .flatMap(({ folder }) =>
    readdirSync(join(STARTER_PACK, folder)).flatMap((name) => {
      const value = parse(readFileSync(join(STARTER_PACK, folder, name), 'utf8'), { merge: true });
      const start = Array.isArray(value) ? value.slice(0, 2) : value;
      return [
        [`${folder}/a.yaml`, stringify(start)],
        [`${folder}/a.json`, JSON.stringify(start, null, 1)],
      ];
    }),
  );

const token = fc.oneof(
  fc.constantFrom(...TOKENS, '', '\n', '\n  ', '\t', '\r'),
  fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.stringify(value)),
);
const edits = fc.array(fc.tuple(fc.nat(10_000), fc.nat(2), token), { minLength: 1, maxLength: 3 });

test('a damaged file gives a pack, or problems that point into it', async () => {
  const directories = new Map(samples.map(([name]) => [name, folderOf({ [name]: '' })]));
  const seen = { packs: 0, syntax: 0, meaning: 0 };
  const holds = async ([name, sound], changes) => {
    const parts = sound.split(/("[^"]*"|[\w.-]+)/);
    for (const [at, removed, added] of changes) parts.splice(at % parts.length, removed, added);
    const text = parts.join('');
    const directory = directories.get(name);
    writeFileSync(join(directory, name), text);
    try {
      const { pack } = await readPack(directory);
      expect(JSON.parse(JSON.stringify(pack))).toEqual(pack);
      seen.packs++;
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      seen[/Invalid (YAML|JSON)/.test(error.message) ? 'syntax' : 'meaning']++;
      expect(error.problems).not.toEqual([]);
      for (const { file, line, column, message } of error.problems) {
        expect(file).toBe(join(directory, name));
        expect(column).toBeLessThanOrEqual(text.split(/\r\n?|\n/)[line - 1].length + 1);
        expect(message).not.toContain('[object');
      }
    }
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...samples), edits, holds), { seed: 1, numRuns: 500 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});
