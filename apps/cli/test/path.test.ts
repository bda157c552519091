import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { guildhall } from '../../../test/support/cli.js';

const folder = mkdtempSync(join(tmpdir(), 'guildhall-path-'));
const [map, scenario] = [join(folder, 'yard.map'), join(folder, 'yard.scen')];
writeFileSync(map, 'type octile\nheight 3\nwidth 5\nmap\n.@.@.\n.@.@.\n...@.\n');
writeFileSync(
  scenario,
  ['version 1', '0 yard 5 3 0 0 2 0 6', '0 yard 5 3 0 0 4 0 0', '0 yard 5 3 2 2 2 2 0'].join('\n'),
);
afterAll(() => rmSync(folder, { recursive: true }));

test('gives each length, and null where there is no path', () => {
  expect(JSON.parse(guildhall('path', map, '--scen', scenario, '--json').stdout).lengths).toEqual([6, null, 0]);
});

test('names the file that it does not understand', () => {
  const { status, stderr } = guildhall('path', scenario, '--scen', map);
  expect(status).toBe(1);
  expect(stderr).toContain('yard.scen: line 1: a Moving AI map begins with');
});
