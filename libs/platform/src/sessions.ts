// What passes between the gateway, which makes and checks tokens, and a guild's actor, which keeps the sessions.
import { hash } from 'node:crypto';
import { Problem } from '#protocol';

export const GUILD = 'guild';

export const OPEN_SESSION = 'sessions.open';
export const REFRESH_SESSION = 'sessions.refresh';
export const END_SESSION = 'sessions.end';
/** A gateway no longer has a socket of the guild. Another gateway may. */
export const SOCKETS_CLOSED = 'sessions.socketsClosed';

/** What a refresh token says. */
export interface SessionClaim {
  readonly sessionId: string;
  readonly generation: number;
}

/** Tokens are derived from this alone, so a repeated request gets the same ones, and none is stored. */
export interface SessionGrant extends SessionClaim {
  readonly issuedAt: number;
}

export const OPEN_BY_PASSWORD = 'sessions.openByPassword';
export const LINK_IDENTITY = 'account.link';
export const CHANGE_PASSWORD = 'account.setPassword';
export const RESET_PASSWORD = 'account.resetPassword';
export const VERIFY_EMAIL = 'account.markVerified';
/** Answers with its input, so a repeat of its idempotency key gets the first call's. */
export const ECHO = 'account.echo';

export const DEVICE = 'device';
export const EMAIL = 'email';

export interface NewIdentity {
  /** `DEVICE`, `EMAIL` or an issuer's URL. */
  readonly provider: string;
  readonly subject: string;
  readonly passwordHash?: string;
  /** For an address that came with an email token. */
  readonly isVerified?: boolean;
}

export const addressTaken = ({ verifiedAt }: { readonly verifiedAt: Date | null }) =>
  new Problem(
    'identity_taken',
    verifiedAt
      ? 'This address has a guild. Sign in to it, or reset its password.'
      : 'A guild has given this address, and has not verified it. If it is yours, send an "emailToken" with it.',
  );

/** The gateway finds a device's or token's guild. The actor then checks that no reset has come since it was linked. */
export interface LinkProof {
  readonly linkedAt: number;
}

/** The gateway checks passwords. The actor then checks that the password is still the one that was proved. */
export interface PasswordProof {
  /** Null if the proof failed. */
  readonly stamp: string | null;
}

export interface NewPassword extends PasswordProof {
  readonly passwordHash: string;
}

/** Changes whenever a password is set, and says nothing about it: the salt is hashed with it. */
export const stampOf = (passwordHash: string): string => hash('sha256', passwordHash, 'base64url').slice(0, 22);
