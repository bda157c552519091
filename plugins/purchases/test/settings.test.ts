import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { purchases, readPack } from 'guildhall/server';
import { expect, onTestFinished, test } from 'vitest';
import { starterWith } from '../../../test/support/operator.js';
import { appStore } from '../../../bench/src/stand-ins/app-store.js';
import { GEM_POUCH, storesWith } from './support.js';

const { dir, apple, google } = await storesWith({});
const [appleEnv, googleEnv] = purchases.env;

const read = ({ schema }, { settings }, changes) => schema.safeParse(JSON.stringify({ ...settings, ...changes }));
const mistakesOf = (...given) =>
  read(...given).error?.issues.map(({ path, message }) => `${path.join('.')}: ${message}`);

test.each([
  [{ environment: 'Xcode' }, 'environment: must be Production or Sandbox'],
  [{ environment: 'LocalTesting' }, 'environment: must be Production or Sandbox'],
  [{ appAppleId: undefined }, 'appAppleId: must be set in Production'],
  [{ rootCertificates: [] }, 'rootCertificates: '],
  [{ rootCertificates: [join(dir, 'none.cer')] }, 'rootCertificates.0: cannot be read: ENOENT'],
  [{ rootCertificates: [google.settings.serviceAccount] }, 'is not a certificate'],
  [{ bundleID: 'x' }, '"bundleID"'],
])('GUILDHALL_APPLE is refused with %j', (changes, mistake) => {
  expect(mistakesOf(appleEnv, apple, changes)).toEqual([expect.stringContaining(mistake)]);
});

test('a sandbox server needs no testers and takes no production purchase, and production checks Apple’s certificates online', async () => {
  const verify = async (changes, environment, store = apple) =>
    read(appleEnv, store, changes).data.verify(await store.sign(store.transaction({ environment })), 0);
  const sandbox = { environment: 'Sandbox', appAppleId: undefined, onlineChecks: undefined };
  expect(await verify(sandbox, 'Sandbox')).toMatchObject({ isForTesters: false });
  await expect(verify(sandbox, 'Production')).rejects.toThrow('INVALID_ENVIRONMENT');
  expect(await verify({ onlineChecks: undefined }, 'Production')).toMatchObject({ receipt: { sandbox: false } });
  const likeApple = appStore(dir, 'named', '/CN=Test root/O=Apple Inc.');
  expect(await verify({}, 'Production', likeApple)).toMatchObject({ receipt: { sandbox: false } });
  // The test's certificates name no responder, so the check fails without asking anyone.
  await expect(verify({ onlineChecks: undefined }, 'Production', likeApple)).rejects.toThrow('INVALID_CERTIFICATE');
});

test("Google's key is read as an editor saves it, and a broken one is never quoted", () => {
  const [serviceAccount, key] = [join(dir, 'saved.json'), readFileSync(google.settings.serviceAccount, 'utf8')];
  writeFileSync(serviceAccount, `\uFEFF${key}\r\n`);
  expect(mistakesOf(googleEnv, google, { serviceAccount })).toBeUndefined();
  writeFileSync(serviceAccount, key.replace('"-----', '-----'));
  expect(mistakesOf(googleEnv, google, { serviceAccount })).toEqual([
    `serviceAccount: ${serviceAccount} is not a service account's JSON key`,
  ]);
  expect(mistakesOf(googleEnv, google, { apiUrl: 'http://example.com' })).toEqual([expect.stringContaining('https')]);
});

test('a product needs store ids that no other has', async () => {
  const products = `${GEM_POUCH}\n- { id: twin, name: Twin, googleId: gems }\n- { id: nowhere, name: Nowhere }`;
  const pack = starterWith({ 'products/gems.yaml': products });
  onTestFinished(() => rmSync(pack, { recursive: true }));
  const { message } = await readPack(pack).catch((error) => error);
  expect(message).toMatch(/gems.yaml:2.*"gem-pouch" has this googleId too/);
  expect(message).toMatch(/gems.yaml:3.*needs an appleId, a googleId or both/);
});
