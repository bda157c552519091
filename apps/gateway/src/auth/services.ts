import type { Call, Router } from '#actors';
import { GUILD, type SessionGrant, type Settings } from '#platform';
import type { Database } from '#store';
import type { RateLimits } from '../limits/rate-limits.js';
import { IdTokens } from './id-tokens.js';
import { Identities } from './identities.js';
import { Mailer } from './mailer.js';
import { Signer } from './signer.js';
import { Tokens } from './tokens.js';
import { Verification } from './verification.js';

/** The services that the sign-in and account handlers share. */
export class Auth {
  readonly tokens: Tokens;
  readonly identities: Identities;
  readonly idTokens: IdTokens;
  readonly mailer = new Mailer(this);
  readonly verification: Verification;
  private readonly fingerprints: Signer;

  constructor(
    readonly settings: Settings,
    private readonly router: Router,
    database: Database,
    readonly limits: RateLimits,
  ) {
    this.tokens = new Tokens(settings.secret);
    this.identities = new Identities(database);
    this.idTokens = new IdTokens(settings.env.GUILDHALL_OIDC);
    this.verification = new Verification(this);
    this.fingerprints = new Signer(settings.secret, 'fingerprints');
  }

  call<Reply = Record<string, never>>(id: string, call: Omit<Call, 'kind' | 'id'>, repeatable = false): Promise<Reply> {
    return this.router.call({ kind: GUILD, id, ...call }, repeatable);
  }

  async open(id: string, call: Omit<Call, 'kind' | 'id'>) {
    return this.tokens.issue(id, await this.call<SessionGrant>(id, call, true));
  }

  /**
   * Identifies a request in its idempotency receipt. It is an HMAC, so that a copy of the database allows no guessing
   * at passwords.
   */
  fingerprint(...secrets: string[]): string {
    return this.fingerprints.hmac(JSON.stringify(secrets));
  }
}
