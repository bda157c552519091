// A stand-in for Google's token endpoint and the Google Play Developer API, built from their documents.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jwtVerify } from 'jose';
import { startStandIn } from '../../../test/support/stand-in.js';

const [PACKAGE, ACCOUNT] = ['com.example.game', 'server@example.com'];
const DAY = 86_400_000;
const VOIDED_A_PAGE = 2;

const refuse = (code, reason) => [code, { error: { code, message: reason, errors: [{ reason }] } }];

export async function startGooglePlay(dir, now = Date.now) {
  const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const [purchases, voided] = [new Map(), []];

  async function issueToken(body) {
    const { grant_type, assertion } = Object.fromEntries(new URLSearchParams(body));
    const expected = { issuer: ACCOUNT, audience: `${url}/token`, algorithms: ['RS256'], maxTokenAge: '1h' };
    const { payload } = await jwtVerify(assertion, publicKey, expected);
    const isRight = grant_type.endsWith(':jwt-bearer') && payload.scope.endsWith('/auth/androidpublisher');
    if (!isRight || play.refusesKey) return [400, { error: 'invalid_grant' }];
    play.signIns++;
    return [200, { access_token: play.accessToken, expires_in: 3599, token_type: 'Bearer' }];
  }

  function listVoided({ startTime, token = '0', includeQuantityBasedPartialRefund }) {
    if (+startTime < now() - 30 * DAY) return refuse(400, 'invalid');
    const all = voided.filter(
      ({ voidedTimeMillis, voidedQuantity }) =>
        +voidedTimeMillis >= +startTime && (!voidedQuantity || includeQuantityBasedPartialRefund === 'true'),
    );
    const end = +token + VOIDED_A_PAGE;
    const more = end < all.length && { tokenPagination: { nextPageToken: `${end}` } };
    return [200, all.length > 0 ? { voidedPurchases: all.slice(+token, end), ...more } : {}];
  }

  function answerPurchase(method, googleId, token, action) {
    const { sku, ...purchase } = purchases.get(token) ?? {};
    if (!sku) return refuse(400, 'invalid');
    if (sku !== googleId) return refuse(400, 'purchaseTokenDoesNotMatchProductId');
    if (method === 'GET') return [200, { kind: 'androidpublisher#productPurchase', ...purchase }];
    if (play.refusesPosts) return refuse(503, 'backendError');
    const field = action === 'consume' ? 'consumptionState' : 'acknowledgementState';
    if (purchase.purchaseState !== 0 || purchase[field] === 1) return refuse(400, 'invalidPurchaseState');
    Object.assign(purchases.get(token), { [field]: 1, acknowledgementState: 1 });
    return [204];
  }

  const { url, close } = await startStandIn(({ method, path, query, headers, body }) => {
    if (path === '/token') return issueToken(body);
    if (play.isDown) return refuse(503, 'backendError');
    if (headers.authorization !== `Bearer ${play.accessToken}`) return refuse(401, 'authError');
    const rest = path.replace(`/androidpublisher/v3/applications/${PACKAGE}/`, '');
    if (rest === 'purchases/voidedpurchases') return listVoided(query);
    if (rest.startsWith('orders/GPA.'))
      return [200, { total: { currencyCode: 'USD', units: '4', nanos: 990_000_000 } }];
    const parts = /^purchases\/products\/([^/]+)\/tokens\/([^/:]+)(?::(consume|acknowledge))?$/.exec(rest);
    return parts ? answerPurchase(method, parts[1], parts[2], parts[3]) : refuse(404, 'notFound');
  });

  const serviceAccount = join(dir, 'service-account.json');
  const private_key = privateKey.export({ type: 'pkcs8', format: 'pem' });
  writeFileSync(serviceAccount, JSON.stringify({ client_email: ACCOUNT, private_key, token_uri: `${url}/token` }));

  const play = {
    settings: { packageName: PACKAGE, serviceAccount, apiUrl: url },
    accessToken: randomUUID(),
    signIns: 0,
    close,
    /** Gives what the client sends. */
    buy(googleId = 'gems', more = {}) {
      const purchaseToken = `token.AO-J1${randomUUID()}`;
      const states = { purchaseState: 0, consumptionState: 0, acknowledgementState: 0 };
      const order = { orderId: `GPA.${purchases.size}`, purchaseTimeMillis: `${now()}` };
      purchases.set(purchaseToken, { sku: googleId, ...states, ...order, ...more });
      return { googleId, purchaseToken };
    },
    stateOf: ({ purchaseToken }) => purchases.get(purchaseToken),
    refund({ purchaseToken }, voidedQuantity?) {
      voided.push({ purchaseToken, voidedTimeMillis: `${now() + voided.length}`, voidedQuantity });
    },
  };
  return play;
}
