import { randomUUID } from 'node:crypto';
import type { Transporter } from 'nodemailer';
import { ECHO, log } from '#platform';
import { Problem } from '#protocol';
import type { Auth } from './services.js';

const SMTP_MS = 15_000;

export interface Letter {
  /** The guild that holds the address. It remembers the request's idempotency key, so that a repeat sends nothing. */
  readonly guildId: string;
  readonly subject: string;
  readonly text: string;
}

/** Completes "To do this, …" in a letter. */
export const useToken = (token: string, url: string | undefined) =>
  url ? `open this link:\n\n${url.replaceAll('{token}', token)}` : `enter this code in the game:\n\n${token}`;

/** Sends mail to players' addresses. */
export class Mailer {
  private readonly sending = new Set<Promise<unknown>>();
  private transport: Promise<Transporter> | undefined;

  constructor(private readonly auth: Auth) {}

  get isConfigured(): boolean {
    return !!this.auth.settings.env.GUILDHALL_SMTP_URL;
  }

  requireConfigured(): void {
    if (!this.isConfigured)
      throw new Problem('not_configured', 'This server sends no mail: the operator has not set GUILDHALL_SMTP_URL.');
  }

  /** Sends in the background, so that neither the reply's timing nor a failure reveals whether the address is known. */
  send(address: string, key: string | undefined, write: () => Promise<Letter | undefined>): void {
    const sent = this.deliver(address, key, write)
      .catch((error: unknown) => log.error({ cause: String(error).replaceAll(address, '…') }, 'a mail was not sent'))
      .finally(() => this.sending.delete(sent));
    this.sending.add(sent);
  }

  async drain(): Promise<void> {
    await Promise.all(this.sending);
  }

  private async deliver(address: string, key: string | undefined, write: () => Promise<Letter | undefined>) {
    const letter = await write();
    if (!letter || (await this.isRepeat(letter, key))) return;
    const { GUILDHALL_SMTP_URL: url, GUILDHALL_SMTP_FROM: from } = this.auth.settings.env;
    this.transport ??= import('nodemailer').then(({ createTransport }) =>
      createTransport({ url, connectionTimeout: SMTP_MS, greetingTimeout: SMTP_MS, socketTimeout: SMTP_MS }),
    );
    const { subject, text } = letter;
    await (await this.transport).sendMail({ from, to: { name: '', address }, subject, text });
  }

  private async isRepeat({ guildId, subject }: Letter, key: string | undefined): Promise<boolean> {
    if (key === undefined) return false;
    const input = randomUUID();
    // The caller may not own the guild, so the key is hashed to keep it from using up one of the player's own keys.
    const idempotencyKey = this.auth.fingerprint(ECHO, subject, key);
    return (await this.auth.call<string>(guildId, { op: ECHO, input, idempotencyKey, fingerprint: '' })) !== input;
  }
}
