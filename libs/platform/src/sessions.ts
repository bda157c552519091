// What passes between the gateway, which makes and checks tokens, and a guild's actor, which keeps the sessions.

export const GUILD = 'guild';

export const OPEN_SESSION = 'sessions.open';
export const REFRESH_SESSION = 'sessions.refresh';
export const END_SESSION = 'sessions.end';

/** What a refresh token says. */
export interface SessionClaim {
  readonly sessionId: string;
  readonly generation: number;
}

/** Tokens follow from this alone, so a repeated request gets the same ones, and none is stored. */
export interface SessionGrant extends SessionClaim {
  readonly issuedAt: number;
}
