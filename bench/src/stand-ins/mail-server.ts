// A mail server that keeps what it is sent.
import { EventEmitter, once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

const MAIL_MS = 20_000;

type Page = 'reset' | 'verify';

export async function startMailServer() {
  const inbox: { to: string | undefined; text: string }[] = [];
  const arrivals = new EventEmitter().setMaxListeners(0);
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _, done) =>
      done(password === 'p@ss' ? null : new Error('wrong'), { user: username }),
    onData(stream, { envelope }, done) {
      void text(stream).then((raw) => {
        inbox.push({ to: envelope.rcptTo[0]?.address, text: raw.replaceAll('=\r\n', '').replaceAll('=3D', '=') });
        arrivals.emit('mail');
        done();
      });
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const mailTo = (address: string) => inbox.filter(({ to }) => to === address).map((mail) => mail.text);
  const tokensTo = (address: string, page: Page) =>
    mailTo(address).flatMap((mail) => new RegExp(`https://example\\.com/${page}#token=(\\S+)`).exec(mail)?.[1] ?? []);
  return {
    mailTo,
    tokensTo,
    /** Waits for the address's first such mail, or for a later one. */
    mailedToken: async (address: string, page: Page, count = 1): Promise<string> => {
      const signal = AbortSignal.timeout(MAIL_MS);
      while (tokensTo(address, page).length < count) await once(arrivals, 'mail', { signal });
      return tokensTo(address, page)[count - 1]!;
    },
    env: {
      GUILDHALL_SMTP_URL: `smtp://game:p%40ss@127.0.0.1:${(smtp.server.address() as AddressInfo).port}`,
      GUILDHALL_SMTP_FROM: 'The Game <game@example.com>',
      GUILDHALL_RESET_URL: 'https://example.com/reset#token={token}',
      GUILDHALL_VERIFY_URL: 'https://example.com/verify#token={token}',
    },
    close: () => smtp.close(),
  };
}
