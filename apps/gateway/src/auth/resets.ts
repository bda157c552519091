// A reset token is stored nowhere. It holds the stamp of the password that it may replace, so it works once.
import { randomUUID } from 'node:crypto';
import type { Transporter } from 'nodemailer';
import { ECHO, hashPassword, log, type NewPassword, RESET_PASSWORD, stampOf, systemClock } from '#platform';
import { api, LIMITS, Problem } from '#protocol';
import { handle } from './handler.js';
import { Signer } from './signer.js';
import type { Auth } from './services.js';

const SMTP_MS = 15_000;

function letter(token: string, url: string | undefined): string {
  const how = url
    ? `open this link:\n\n${url.replaceAll('{token}', token)}`
    : `enter this code in the game:\n\n${token}`;
  return `To choose a new password, ${how}

It works once, within ${LIMITS.resetTokenMinutes} minutes. If you did not ask for this, ignore it: your password is unchanged.
`;
}

export class Resets {
  private readonly signer: Signer;
  private readonly sending = new Set<Promise<unknown>>();
  private transport: Promise<Transporter> | undefined;

  constructor(private readonly auth: Auth) {
    this.signer = new Signer(auth.settings.secret, 'reset tokens');
  }

  readonly handlers = [
    handle(api.forgotPassword, async ({ email }, key) => {
      const url = this.auth.settings.env.GUILDHALL_SMTP_URL;
      if (!url)
        throw new Problem('not_configured', 'This server sends no mail: the operator has not set GUILDHALL_SMTP_URL.');
      await this.auth.limits.resets.take(email);
      // The answer waits for none of this, so that neither its time nor a failure shows whether the address is known.
      const sent = this.send(url, email, key)
        .catch((error: unknown) =>
          log.error({ cause: String(error).replaceAll(email, '…') }, 'a reset mail was not sent'),
        )
        .finally(() => this.sending.delete(sent));
      this.sending.add(sent);
      return {};
    }),

    handle(api.resetPassword, async ({ token, newPassword }, idempotencyKey) => {
      const [guildId, stamp = '', expiresAt] = this.signer.verify(token) ?? [];
      if (!guildId) throw new Problem('invalid_credentials', 'This is not a reset token of this server.');
      await this.auth.limits.newPasswords.take(token);
      // An expired one goes to the actor too: this may be the repeat of a reset that was made.
      const input: NewPassword = {
        stamp: systemClock.read() < Number(expiresAt) ? stamp : null,
        passwordHash: await hashPassword(newPassword),
      };
      const fingerprint = this.auth.fingerprint(token, newPassword);
      return this.auth.call(guildId, { op: RESET_PASSWORD, input, idempotencyKey, fingerprint });
    }),
  ];

  async drain(): Promise<void> {
    await Promise.all(this.sending);
  }

  private async send(url: string, address: string, key: string | undefined): Promise<void> {
    const known = await this.auth.identities.email({ subject: address });
    if (!known?.passwordHash || (await this.isRepeat(known.guildId, key))) return;
    const token = this.signer.sign(
      known.guildId,
      stampOf(known.passwordHash),
      systemClock.read() + LIMITS.resetTokenMinutes * 60_000,
    );
    const { GUILDHALL_SMTP_FROM: from, GUILDHALL_RESET_URL: link } = this.auth.settings.env;
    this.transport ??= import('nodemailer').then(({ createTransport }) =>
      createTransport({ url, connectionTimeout: SMTP_MS, greetingTimeout: SMTP_MS, socketTimeout: SMTP_MS }),
    );
    await (
      await this.transport
    ).sendMail({ from, to: { name: '', address }, subject: 'Reset your password', text: letter(token, link) });
  }

  private async isRepeat(guildId: string, key: string | undefined): Promise<boolean> {
    if (key === undefined) return false;
    const input = randomUUID();
    // The caller is a stranger, who must not be able to spend the player's own keys.
    const idempotencyKey = this.auth.fingerprint(ECHO, key);
    return (await this.auth.call<string>(guildId, { op: ECHO, input, idempotencyKey, fingerprint: '' })) !== input;
  }
}
