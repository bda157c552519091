import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { connect } from '../src/connect.js';

export async function query(url: string, sql: string) {
  const client = await connect(url);
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** Another database on a scratch server. */
export async function newDatabase(serverUrl: string, options = '') {
  const name = `db_${randomBytes(6).toString('hex')}`;
  await query(serverUrl, `CREATE DATABASE ${name} ${options}`);
  return serverUrl.replace('/postgres?', `/${name}?`);
}

/** Its mode is 0700, like root's home. */
export function temporaryFolder() {
  const dir = mkdtempSync(join(tmpdir(), 'guildhall-test-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}
