// What a deployment talks to: an OpenID Connect issuer and a mail server, both on this machine.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { SMTPServer } from 'smtp-server';
import { vi } from 'vitest';

export const AUDIENCE = 'the-game';

export async function newKey(alg = 'ES256') {
  const { privateKey, publicKey } = await generateKeyPair(alg);
  return { privateKey, jwk: { ...(await exportJWK(publicKey)), kid: randomUUID(), alg } };
}

async function startIssuer() {
  const server = createServer(({ url }, response) => {
    const { url: base, key } = issuer;
    const body = {
      '/.well-known/openid-configuration': { issuer: base, jwks_uri: `${base}/keys` },
      '/keys': { keys: [key.jwk] },
    }[url];
    response.writeHead(body ? 200 : 500).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = {
    url: `http://127.0.0.1:${server.address().port}`,
    key: await newKey('RS256'),
    token: (claims = {}, { privateKey, jwk } = issuer.key) =>
      new SignJWT({
        iss: issuer.url,
        aud: AUDIENCE,
        sub: randomUUID(),
        exp: Math.floor(Date.now() / 1000) + 600,
        ...claims,
      })
        .setProtectedHeader({ alg: jwk.alg, kid: jwk.kid })
        .sign(privateKey),
    close: () => server.close().closeAllConnections(),
  };
  return issuer;
}

export async function startOutside() {
  const issuer = await startIssuer();
  const inbox = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _, done) =>
      done(password === 'p@ss' ? null : new Error('wrong'), { user: username }),
    onData(stream, { envelope }, done) {
      void text(stream).then((raw) => {
        inbox.push({ to: envelope.rcptTo[0].address, text: raw.replaceAll('=\r\n', '').replaceAll('=3D', '=') });
        done();
      });
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const issuers = [issuer.url, `${issuer.url}/broken`].map((url) => ({ issuer: url, audiences: [AUDIENCE] }));
  const mailTo = (address) => inbox.filter(({ to }) => to === address).map((mail) => mail.text);
  /** `page` is `reset` or `verify`. */
  const tokensTo = (address, page) =>
    mailTo(address).flatMap((mail) => new RegExp(`https://example\\.com/${page}#token=(\\S+)`).exec(mail)?.[1] ?? []);
  return {
    issuer,
    mailTo,
    tokensTo,
    /** Waits for the address's first such mail, or for a later one. */
    mailedToken: (address, page, count = 1) => vi.waitUntil(() => tokensTo(address, page)[count - 1], 20_000),
    env: {
      GUILDHALL_OIDC: JSON.stringify(issuers),
      GUILDHALL_SMTP_URL: `smtp://game:p%40ss@127.0.0.1:${smtp.server.address().port}`,
      GUILDHALL_SMTP_FROM: 'The Game <game@example.com>',
      GUILDHALL_RESET_URL: 'https://example.com/reset#token={token}',
      GUILDHALL_VERIFY_URL: 'https://example.com/verify#token={token}',
    },
    close() {
      issuer.close();
      smtp.close();
    },
  };
}
