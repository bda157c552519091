import { createSigner, createVerifier } from 'fast-jwt';
import { LRUCache } from 'lru-cache';
import { deriveKey, type SessionClaim, type SessionGrant, systemClock } from '#platform';
import { type api, LIMITS, type OutputOf, Problem } from '#protocol';
import { Signer } from './signer.js';

const CACHED_TOKENS = 50_000;

export interface Player {
  readonly clientVersion?: string | undefined;
  readonly guildId: string;
  readonly sessionId: string;
}

interface Claims {
  readonly sub: string;
  readonly sid: string;
  readonly exp: number;
}

/** Issues and verifies tokens. The guild's actor checks whether their session is still open. */
export class Tokens {
  private readonly sign: (claims: object) => string;
  private readonly verify: (token: string) => Claims;
  private readonly refreshSigner: Signer;
  /** The library's own cache hashes each token, and also keeps forged ones, which would push the real ones out. */
  private readonly verified = new LRUCache<string, Claims>({ max: CACHED_TOKENS });

  constructor(secret: string) {
    const key = deriveKey(secret, 'access tokens');
    this.sign = createSigner({ key, algorithm: 'HS256' });
    this.verify = createVerifier({
      key,
      algorithms: ['HS256'],
      // Expiry is checked in `player`. The library would use the raw system clock, whose jump could lock every player
      // out.
      ignoreExpiration: true,
    });
    this.refreshSigner = new Signer(secret, 'refresh tokens');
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
      refreshToken: this.refreshSigner.sign(guildId, sessionId, generation),
      guildId,
    };
  }

  player(accessToken: string): Player {
    const { sub, sid, exp } = this.claimsOf(accessToken);
    if (exp * 1000 < systemClock.read()) throw new Problem('token_expired', 'Trade the refresh token for a new one.');
    return { guildId: sub, sessionId: sid };
  }

  claim(refreshToken: string): SessionClaim & { guildId: string } {
    const [guildId, sessionId = '', generation] = this.refreshSigner.verify(refreshToken) ?? [];
    if (!guildId) throw new Problem('unauthenticated', 'This is not a refresh token of this server.');
    return { guildId, sessionId, generation: Number(generation) };
  }

  private claimsOf(accessToken: string): Claims {
    try {
      let claims = this.verified.get(accessToken);
      if (!claims) this.verified.set(accessToken, (claims = this.verify(accessToken)));
      return claims;
    } catch {
      throw new Problem('unauthenticated', 'This is not an access token of this server.');
    }
  }
}
