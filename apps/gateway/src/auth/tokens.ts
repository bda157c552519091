import { createSigner, createVerifier, TokenError } from 'fast-jwt';
import { deriveKey, type SessionClaim, type SessionGrant } from '#platform';
import { type api, LIMITS, type OutputOf, Problem } from '#protocol';
import { Seal } from './seal.js';

const CACHED_TOKENS = 50_000;

export interface Player {
  readonly guildId: string;
  readonly sessionId: string;
}

/** Makes and checks tokens. Whether their session still lives is for the guild's actor to say. */
export class Tokens {
  private readonly sign: (claims: object) => string;
  private readonly verify: (token: string) => { sub: string; sid: string };
  private readonly refreshSeal: Seal;

  constructor(secret: string) {
    const key = deriveKey(secret, 'access tokens');
    this.sign = createSigner({ key, algorithm: 'HS256' });
    this.verify = createVerifier({
      key,
      algorithms: ['HS256'],
      cache: CACHED_TOKENS,
    });
    this.refreshSeal = new Seal(secret, 'refresh tokens');
  }

  issue(guildId: string, { sessionId, generation, issuedAt }: SessionGrant): OutputOf<typeof api.refresh> {
    const iat = Math.floor(issuedAt / 1000);
    return {
      accessToken: this.sign({
        sub: guildId,
        sid: sessionId,
        gen: generation,
        iat,
        exp: iat + LIMITS.accessTokenSeconds,
      }),
      expiresInSeconds: LIMITS.accessTokenSeconds,
      refreshToken: this.refreshSeal.close(guildId, sessionId, generation),
      guildId,
    };
  }

  player(accessToken: string): Player {
    try {
      const { sub, sid } = this.verify(accessToken);
      return { guildId: sub, sessionId: sid };
    } catch (error) {
      if (error instanceof TokenError && error.code === TokenError.codes.expired) {
        throw new Problem('token_expired', 'Trade the refresh token for a new one.');
      }
      throw new Problem('unauthenticated', 'This is not an access token of this server.');
    }
  }

  claim(refreshToken: string): SessionClaim & { guildId: string } {
    const [guildId, sessionId = '', generation] = this.refreshSeal.open(refreshToken) ?? [];
    if (!guildId) throw new Problem('unauthenticated', 'This is not a refresh token of this server.');
    return { guildId, sessionId, generation: Number(generation) };
  }
}
