// Signs as the App Store does, with a chain of three certificates that is made here.
import { execFileSync } from 'node:child_process';
import { createPrivateKey, randomUUID, X509Certificate } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SignJWT } from 'jose';

const APP = { bundleId: 'com.example.game', appAppleId: 1234 };
const [INTERMEDIATE_MARK, LEAF_MARK] = ['1.2.840.113635.100.6.2.1', '1.2.840.113635.100.6.11.1'];

interface Certificate {
  readonly cert: string;
  readonly key: string;
  readonly der: Buffer;
}

function certify(
  dir: string,
  name: string,
  issuer?: Certificate,
  extensions: string[] = [],
  subject = `/CN=${name}`,
): Certificate {
  const [cert, key] = [join(dir, `${name}.crt`), join(dir, `${name}.key`)];
  const options = `req -x509 -days 3650 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes`;
  const signer = issuer ? ['-CA', issuer.cert, '-CAkey', issuer.key] : [];
  const added = extensions.flatMap((extension) => ['-addext', extension]);
  execFileSync(
    'openssl',
    [...options.split(' '), '-subj', subject, ...signer, ...added, '-keyout', key, '-out', cert],
    {
      stdio: 'pipe',
    },
  );
  return { cert, key, der: new X509Certificate(readFileSync(cert)).raw };
}

/** From the clock, since a benchmark may keep its database for the next run. */
let lastId = Date.now();

export function appStore(dir: string, name = 'apple', rootSubject?: string) {
  const root = certify(dir, `${name}-root`, undefined, [], rootSubject);
  const intermediate = certify(dir, `${name}-intermediate`, root, [`${INTERMEDIATE_MARK}=DER:0500`]);
  const leaf = certify(dir, `${name}-leaf`, intermediate, [`${LEAF_MARK}=DER:0500`]);
  const header = { alg: 'ES256', x5c: [leaf, intermediate, root].map(({ der }) => der.toString('base64')) };
  const key = createPrivateKey(readFileSync(leaf.key));
  const sign = (payload: object) =>
    new SignJWT({ signedDate: Date.now(), ...payload }).setProtectedHeader(header).sign(key);
  const rootFile = join(dir, `${name}-root.cer`);
  writeFileSync(rootFile, root.der);
  return {
    settings: { ...APP, environment: 'Production', rootCertificates: [rootFile], onlineChecks: false },
    sign,
    transaction: (more = {}) => ({
      transactionId: `${++lastId}`,
      originalTransactionId: `${lastId}`,
      bundleId: APP.bundleId,
      productId: 'com.example.gems',
      type: 'Consumable',
      quantity: 1,
      environment: 'Production',
      purchaseDate: Date.now(),
      currency: 'EUR',
      price: 4990,
      ...more,
    }),
    /** Gives the body of a notification. */
    async notification(notificationType: string, transaction: { readonly environment: string }, more = {}) {
      const isRevoked = ['REFUND', 'REVOKE'].includes(notificationType);
      const signedTransactionInfo = await sign({ ...transaction, ...(isRevoked && { revocationDate: Date.now() }) });
      const { environment } = transaction;
      // The sandbox gives no appAppleId.
      const app = environment === 'Production' ? APP : { bundleId: APP.bundleId };
      const data = { ...app, environment, signedTransactionInfo };
      const payload = { notificationType, notificationUUID: randomUUID(), version: '2.0', data, ...more };
      return JSON.stringify({ signedPayload: await sign(payload) });
    },
  };
}

export const postNotification = (url: string, body: string) =>
  fetch(`${url}/v1/purchases/apple/notifications`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
