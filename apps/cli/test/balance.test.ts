import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { guildhall } from '../../../test/support/cli.js';
import { temporaryFolder } from '../../../test/support/server.js';

const out = join(temporaryFolder(), 'report.html');

test('balance prints one JSON value, shows progress, and writes a page', () => {
  const { stdout, stderr } = guildhall(
    'balance',
    '--relics',
    'iron-pike, barn-door',
    '--rounds',
    '3',
    '--out',
    out,
    '--json',
  );
  expect(JSON.parse(stdout)).toMatchObject({ battles: 6, relics: [{}, {}] });
  expect(stderr).toContain('6 of 6 battles');
  expect(readFileSync(out, 'utf8')).toContain('Barn Door');
});

test('balance names an unknown relic', () => {
  expect(guildhall('balance', '--relics', 'pike,barn-door', '--out', out)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"pike"'),
  });
});
