import { spawnSync } from 'node:child_process';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { backUp, migrate } from '#store';
import { createDatabase, startPgBouncer } from '#store/scratch';
import { privateCertificate } from '../../../test/support/certificate.js';
import { COMMAND } from '../../../test/support/cli.js';
import { temporaryFolder } from './support.js';

const dir = mkdtempSync(join(tmpdir(), 'guildhall-test-'));
const [{ cert, key }, stranger] = [privateCertificate(dir), privateCertificate(dir, 'stranger')];
// PgBouncer gives the scratch database a port that takes TLS alone. Under root it runs as another user.
for (const path of [dir, key]) chmodSync(path, 0o755);
const postgres = await createDatabase();
const pooler = await startPgBouncer(postgres.url, {
  settings: { client_tls_sslmode: 'require', client_tls_cert_file: cert, client_tls_key_file: key },
});
afterAll(async () => {
  await pooler.close();
  await postgres.close();
  rmSync(dir, { recursive: true });
});

const urlOf = (host: string, parameters: string) =>
  `${pooler.url.replace('127.0.0.1', host)}?${parameters.replace('OURS', cert).replace('OTHER', stranger.cert)}`;

test.each([
  ['127.0.0.1', 'sslmode=require'],
  ['127.0.0.1', 'sslmode=no-verify'],
  ['127.0.0.1', 'sslmode=verify-ca&sslrootcert=OURS'],
  ['localhost', 'sslmode=verify-full&sslrootcert=OURS'],
  ['localhost', 'sslrootcert=OURS'],
])('a start and a backup both take %s with %s', async (host, parameters) => {
  await expect(migrate(urlOf(host, parameters))).resolves.toBeUndefined();
  await expect(backUp(urlOf(host, parameters), join(temporaryFolder(), 'backup'), undefined)).resolves.toBeUndefined();
});

test.each([
  ['localhost', 'sslmode=verify-full', 'Add sslrootcert=FILE'],
  ['localhost', 'sslmode=verify-ca', 'Add sslrootcert=FILE'],
  ['localhost', 'sslrootcert=system', 'Add sslrootcert=FILE'],
  ['localhost', 'ssl=true', 'Add sslrootcert=FILE'],
  ['localhost', 'sslmode=require&sslrootcert=OTHER', 'self-signed'],
  ['127.0.0.1', 'sslmode=verify-full&sslrootcert=OURS', 'does not match'],
  ['localhost', 'sslmode=disable', 'SSL required'],
  ['localhost', 'sslmode=requier', 'sslmode must be'],
])('%s with %s is refused', async (host, parameters, cause) => {
  await expect(migrate(urlOf(host, parameters))).rejects.toThrow(cause);
});

test('a backup trusts the authorities that Node does', async () => {
  const env = { PATH: process.env.PATH, NODE_EXTRA_CA_CERTS: cert, DATABASE_URL: urlOf('localhost', 'ssl=true') };
  const args = [...COMMAND, 'backup', join(temporaryFolder(), 'backup')];
  expect(spawnSync(process.execPath, args, { env, encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
});
