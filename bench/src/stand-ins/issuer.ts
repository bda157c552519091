// A stand-in for an OpenID Connect issuer.
import { randomUUID } from 'node:crypto';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { type Answer, startStandIn } from './service.js';

export const AUDIENCE = 'the-game';

export async function newKey(alg = 'ES256') {
  const { privateKey, publicKey } = await generateKeyPair(alg);
  return { privateKey, jwk: { ...(await exportJWK(publicKey)), kid: randomUUID(), alg } };
}

export async function startIssuer() {
  const { url, close } = await startStandIn(({ path }): Answer => {
    if (path === '/.well-known/openid-configuration') return [200, { issuer: url, jwks_uri: `${url}/keys` }];
    return path === '/keys' ? [200, { keys: [issuer.key.jwk] }] : [500];
  });
  const issuers = [url, `${url}/broken`].map((name) => ({ issuer: name, audiences: [AUDIENCE] }));
  const issuer = {
    url,
    /** Replace it to rotate the key. */
    key: await newKey('RS256'),
    token(claims = {}, key?: Awaited<ReturnType<typeof newKey>>): Promise<string> {
      const { privateKey, jwk } = key ?? issuer.key;
      const exp = Math.floor(Date.now() / 1000) + 600;
      return new SignJWT({ iss: url, aud: AUDIENCE, sub: randomUUID(), exp, ...claims })
        .setProtectedHeader({ alg: jwk.alg, kid: jwk.kid })
        .sign(privateKey);
    },
    env: { GUILDHALL_OIDC: JSON.stringify(issuers) },
    close,
  };
  return issuer;
}
