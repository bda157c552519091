import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSecrets } from '#store';
import { temporaryFolder } from './support.js';

test('the first read makes secrets that only their owner can read', () => {
  const dir = join(temporaryFolder(), 'new/data');
  const first = readSecrets(dir);
  expect(first.created).toBe(true);
  expect(readSecrets(dir)).toEqual({ ...first, created: false });
  expect(readSecrets(temporaryFolder()).secret).not.toBe(first.secret);
  expect(readdirSync(dir)).toEqual(['secrets.json']);
  expect(statSync(join(dir, 'secrets.json')).mode & 0o777).toBe(0o600);
});

test('reads a file saved with a byte order mark and CRLF', () => {
  const dir = temporaryFolder();
  const { secret } = readSecrets(dir);
  const file = join(dir, 'secrets.json');
  writeFileSync(file, `\uFEFF${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
  expect(readSecrets(dir).secret).toBe(secret);
});

test.each(['', '{"secret": sesame}', '{"secret": "sesame", "adminPassword": "sesame"}', 'null'])(
  'names a damaged file without quoting or replacing it: %j',
  (text) => {
    const dir = temporaryFolder();
    writeFileSync(join(dir, 'secrets.json'), text);
    expect(() => readSecrets(dir)).toThrow(/^(?!.*sesame).*secrets\.json must be JSON/s);
    expect(readFileSync(join(dir, 'secrets.json'), 'utf8')).toBe(text);
  },
);
