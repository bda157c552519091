// An email token proves only that its bearer reads an address's mail. It names no guild: it verifies the address for
// whichever guild presents it. So a stranger who gets a mail by a typing error can do nothing to the guild that sent it.
import { now, passwordMatches, VERIFY_EMAIL } from '#platform';
import { api, type IdentityView, LIMITS, Problem } from '#protocol';
import { handle } from './handler.js';
import { type Letter, useToken } from './mailer.js';
import type { Auth } from './services.js';
import { Signer } from './signer.js';

export class Verification {
  private readonly signer: Signer;

  constructor(private readonly auth: Auth) {
    this.signer = new Signer(auth.settings.secret, 'email tokens');
  }

  readonly handlers = [
    handle(api.sendVerification, async ({ email }, key) => {
      const { mailer, limits, identities } = this.auth;
      mailer.requireConfigured();
      await limits.verifications.take(email);
      mailer.send(email, key, async () => {
        const known = await identities.email({ subject: email });
        return known?.verifiedAt === null ? this.letter(known.guildId, email) : undefined;
      });
      return {};
    }),

    handle(api.verifyEmail, async ({ emailToken }, idempotencyKey, { guildId, sessionId }) => {
      const known = await this.auth.identities.email({ guildId });
      if (!known) throw new Problem('not_found', 'The guild has no email address. Link one first.');
      const email = known.displacedFrom ?? known.subject;
      this.require(emailToken, email);
      return this.auth.call<IdentityView>(guildId, { op: VERIFY_EMAIL, input: { email }, sessionId, idempotencyKey });
    }),
  ];

  /** Refuses a token that does not prove this address. */
  require(token: string, address: string): void {
    const [digest, expiresAt] = this.signer.verify(token) ?? [];
    if (digest !== this.digestOf(address))
      throw new Problem('invalid_credentials', 'This is not an email token for that address.');
    if (now() >= Number(expiresAt))
      throw new Problem('invalid_credentials', 'The email token has expired. Ask for another.');
  }

  /**
   * For a caller who has proved an address that a guild holds unverified. With that guild's password the caller is its
   * player, so the address is verified there: taking it away would leave one password for two guilds, and lock the player
   * out of the first. With any other password, the address is taken away.
   */
  async reclaim(email: string, password: string): Promise<void> {
    const holder = await this.auth.identities.email({ subject: email });
    if (holder?.verifiedAt !== null) return;
    // This check is not rate-limited, since others could use up the limit. One wrong password takes the address away,
    // so it cannot be repeated.
    if (await passwordMatches(holder.passwordHash, password))
      await this.auth.call(holder.guildId, { op: VERIFY_EMAIL, input: { email } }, true);
    else await this.auth.identities.displace(email);
  }

  /** Sends a verification mail to a newly linked address, unless that address has reached its rate limit. */
  welcome(guildId: string, address: string, key: string | undefined): void {
    const { mailer, limits } = this.auth;
    if (!mailer.isConfigured) return;
    mailer.send(address, key, () =>
      limits.verifications.take(address).then(
        () => this.letter(guildId, address),
        () => undefined,
      ),
    );
  }

  letter(guildId: string, address: string): Letter {
    const { emailTokenHours } = LIMITS;
    const token = this.signer.sign(this.digestOf(address), now() + emailTokenHours * 3_600_000);
    const text = `A guild has given this address. Until it is confirmed, it cannot be used to reset a password.

To confirm that it is yours, ${useToken(token, this.auth.settings.env.GUILDHALL_VERIFY_URL)}

This works for ${emailTokenHours} hours. Pass it on to nobody.
If that guild is not yours, you need do nothing. You can still use this to take the address for a guild of your own.
`;
    return { guildId, subject: 'Confirm your email address', text };
  }

  /** Tokens contain a digest in place of the address, since links end up in logs. */
  private digestOf(address: string): string {
    return this.signer.hmac(`address ${address}`).slice(0, 22);
  }
}
