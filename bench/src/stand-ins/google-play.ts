// A stand-in for Google's token endpoint and the Google Play Developer API, built from their documents.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jwtVerify } from 'jose';
import { type Answer, type Request, startStandIn } from './service.js';

const [PACKAGE, ACCOUNT] = ['com.example.game', 'server@example.com'];
const DAY = 86_400_000;
const VOIDED_A_PAGE = 2;

export interface Purchase {
  sku: string;
  purchaseState: number;
  consumptionState: number;
  acknowledgementState: number;
}

export interface Proof {
  readonly purchaseToken: string;
}

const refuse = (code: number, reason: string): Answer => [
  code,
  { error: { code, message: reason, errors: [{ reason }] } },
];

export async function startGooglePlay(dir: string, now = Date.now) {
  const { privateKey, publicKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const purchases = new Map<string, Purchase>();
  const voided: (Proof & { voidedTimeMillis: string; voidedQuantity: number | undefined })[] = [];

  async function issueToken(body: string): Promise<Answer> {
    const { grant_type = '', assertion = '' } = Object.fromEntries(new URLSearchParams(body));
    const expected = { issuer: ACCOUNT, audience: `${url}/token`, algorithms: ['RS256'], maxTokenAge: '1h' };
    const { payload } = await jwtVerify(assertion, publicKey, expected);
    const isRight = grant_type.endsWith(':jwt-bearer') && String(payload.scope).endsWith('/auth/androidpublisher');
    if (!isRight || play.refusesKey) return [400, { error: 'invalid_grant' }];
    play.signIns++;
    return [200, { access_token: play.accessToken, expires_in: 3599, token_type: 'Bearer' }];
  }

  function listVoided({ startTime = '0', token = '0', includeQuantityBasedPartialRefund }: Request['query']): Answer {
    if (+startTime < now() - 30 * DAY) return refuse(400, 'invalid');
    const all = voided.filter(
      ({ voidedTimeMillis, voidedQuantity }) =>
        +voidedTimeMillis >= +startTime && (!voidedQuantity || includeQuantityBasedPartialRefund === 'true'),
    );
    const end = +token + VOIDED_A_PAGE;
    const more = end < all.length && { tokenPagination: { nextPageToken: `${end}` } };
    return [200, all.length > 0 ? { voidedPurchases: all.slice(+token, end), ...more } : {}];
  }

  function answerPurchase(method: Request['method'], [googleId, token = '', action]: string[]): Answer {
    const stored = purchases.get(token);
    if (!stored) return refuse(400, 'invalid');
    const { sku, ...purchase } = stored;
    if (sku !== googleId) return refuse(400, 'purchaseTokenDoesNotMatchProductId');
    if (method === 'GET') return [200, { kind: 'androidpublisher#productPurchase', ...purchase }];
    if (play.refusesPosts) return refuse(503, 'backendError');
    const field = action === 'consume' ? 'consumptionState' : 'acknowledgementState';
    if (purchase.purchaseState !== 0 || purchase[field] === 1) return refuse(400, 'invalidPurchaseState');
    Object.assign(stored, { [field]: 1, acknowledgementState: 1 });
    return [204];
  }

  const { url, close } = await startStandIn(({ method, path, query, headers, body }): Answer | Promise<Answer> => {
    if (path === '/token') return issueToken(body);
    if (play.isDown) return refuse(503, 'backendError');
    if (headers.authorization !== `Bearer ${play.accessToken}`) return refuse(401, 'authError');
    const rest = path.replace(`/androidpublisher/v3/applications/${PACKAGE}/`, '');
    if (rest === 'purchases/voidedpurchases') return listVoided(query);
    if (rest.startsWith('orders/GPA.'))
      return [200, { total: { currencyCode: 'USD', units: '4', nanos: 990_000_000 } }];
    const parts = /^purchases\/products\/([^/]+)\/tokens\/([^/:]+)(?::(consume|acknowledge))?$/.exec(rest);
    return parts ? answerPurchase(method, parts.slice(1)) : refuse(404, 'notFound');
  });

  const serviceAccount = join(dir, 'service-account.json');
  const private_key = privateKey.export({ type: 'pkcs8', format: 'pem' });
  writeFileSync(serviceAccount, JSON.stringify({ client_email: ACCOUNT, private_key, token_uri: `${url}/token` }));

  const play = {
    settings: { packageName: PACKAGE, serviceAccount, apiUrl: url },
    accessToken: randomUUID(),
    signIns: 0,
    isDown: false,
    refusesKey: false,
    refusesPosts: false,
    close,
    /** Gives what the client sends. */
    buy(googleId = 'gems', more = {}) {
      const purchaseToken = `token.AO-J1${randomUUID()}`;
      const states = { purchaseState: 0, consumptionState: 0, acknowledgementState: 0 };
      const order = { orderId: `GPA.${purchases.size}`, purchaseTimeMillis: `${now()}` };
      purchases.set(purchaseToken, { sku: googleId, ...states, ...order, ...more });
      return { googleId, purchaseToken };
    },
    stateOf: ({ purchaseToken }: Proof) => purchases.get(purchaseToken),
    refund({ purchaseToken }: Proof, voidedQuantity?: number) {
      voided.push({ purchaseToken, voidedTimeMillis: `${now() + voided.length}`, voidedQuantity });
    },
  };
  return play;
}
