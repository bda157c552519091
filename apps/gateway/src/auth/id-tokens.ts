import type { JWTVerifyGetKey } from 'jose';
import { z } from 'zod';
import { guardedUrl, type Issuer, log, type NewIdentity } from '#platform';
import { type api, type InputOf, Problem, text } from '#protocol';

const ALGORITHMS = [
  'RS256',
  'RS384',
  'RS512',
  'PS256',
  'PS384',
  'PS512',
  'ES256',
  'ES384',
  'ES512',
  'EdDSA',
  'Ed25519',
];
const CLOCK_SECONDS = 30;
const FETCH_MS = 5000;
/** A token with an unknown key has the keys fetched again, at most this often. */
const REFETCH_MS = 1000;

const subject = text(1, 255);
const refused = (cause: string) => new Problem('invalid_credentials', `The ID token is refused: ${cause}.`);

/** Google's tokens name their issuer with or without its scheme. */
const spellings = ({ issuer }: Issuer) => [issuer, issuer.replace(/^https?:\/\//, '')];

async function discover(issuer: string): Promise<JWTVerifyGetKey> {
  const url = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  const response = await fetch(url, { signal: AbortSignal.timeout(FETCH_MS), redirect: 'error' });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  const { jwks_uri } = z.object({ issuer: z.literal(issuer), jwks_uri: guardedUrl }).parse(await response.json());
  const { createRemoteJWKSet } = await import('jose');
  return createRemoteJWKSet(new URL(jwks_uri), { timeoutDuration: FETCH_MS, cooldownDuration: REFETCH_MS });
}

/** Checks OpenID Connect ID tokens. It contacts only the issuers in the settings, whatever a token says. */
export class IdTokens {
  private readonly keys = new Map<string, Promise<JWTVerifyGetKey>>();

  constructor(private readonly issuers: readonly Issuer[]) {}

  async identity({ idToken, nonce }: InputOf<typeof api.signInIdToken>): Promise<NewIdentity> {
    if (this.issuers.length === 0) throw new Problem('not_configured', 'The operator has not set GUILDHALL_OIDC.');
    const { decodeJwt, errors, jwtVerify } = await import('jose');
    try {
      const { iss } = decodeJwt(idToken);
      const trusted = this.issuers.find((issuer) => spellings(issuer).includes(iss as string));
      if (!trusted) throw refused('this server does not trust its issuer');
      const { issuer, audiences } = trusted;
      const { payload } = await jwtVerify(idToken, (...token) => this.keyOf(issuer, ...token), {
        audience: audiences,
        algorithms: ALGORITHMS,
        requiredClaims: ['exp'],
        clockTolerance: CLOCK_SECONDS,
      });
      if (![payload.aud].flat().every((one) => audiences.includes(one as string)))
        throw refused('it is for another audience too');
      if (nonce !== undefined && payload.nonce !== nonce) throw refused('its "nonce" is another one');
      if (!subject.safeParse(payload.sub).success) throw refused('its "sub" is not text of 1 to 255 characters');
      return { provider: issuer, subject: payload.sub as string };
    } catch (error) {
      throw error instanceof errors.JOSEError ? refused(error.message.slice(0, 200).toWellFormed()) : error;
    }
  }

  private async keyOf(issuer: string, ...token: Parameters<JWTVerifyGetKey>) {
    const keys = this.keys.get(issuer) ?? discover(issuer);
    this.keys.set(issuer, keys);
    try {
      return await (
        await keys
      )(...token);
    } catch (error) {
      if (/^ERR_JWKS_(NO|MULTIPLE)_MATCHING/.test((error as { code?: string }).code ?? '')) throw error;
      // Forget the issuer's key URL, so that the next token repeats the discovery.
      this.keys.delete(issuer);
      log.error({ err: error, issuer }, "an issuer's keys could not be read");
      throw new Problem('unavailable', `The keys of ${issuer} could not be read.`);
    }
  }
}
