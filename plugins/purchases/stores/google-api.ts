// Calls the Google Play Developer API as a service account.
import { createPrivateKey } from 'node:crypto';
import { z } from '#contract';
import { defineEnv, guardedUrl, jsonSetting } from '#server';
import { environment, fileSetting } from './store.js';

const TIMEOUT_MS = 4000;
const SCOPE = 'https://www.googleapis.com/auth/androidpublisher';
/** An access token is replaced this long before its end. */
const TOKEN_MARGIN_SECONDS = 60;

const serviceAccount = z.object({
  client_email: z.string(),
  private_key: z.string().transform((pem) => createPrivateKey(pem)),
  token_uri: guardedUrl,
});

const schema = z.strictObject({
  packageName: z.string().regex(/^[a-z]\w*(\.[a-z]\w*)+$/i, 'must be the name of a package, such as com.example.game'),
  environment: environment.default('Production'),
  // TextDecoder drops the byte order mark that an editor may have added.
  serviceAccount: fileSetting("a service account's JSON key", (bytes) =>
    serviceAccount.parse(JSON.parse(new TextDecoder().decode(bytes))),
  ),
  apiUrl: guardedUrl.default('https://androidpublisher.googleapis.com'),
});

const accessToken = z.object({ access_token: z.string(), expires_in: z.number() });

export class GoogleError extends Error {
  constructor(
    readonly status: number,
    body: string,
  ) {
    super(`Google answered ${status}: ${body.replaceAll(/\s+/g, ' ').slice(0, 300)}`);
  }
}

async function send(url: URL | string, options: RequestInit): Promise<unknown> {
  const response = await fetch(url, { ...options, redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
  const body = await response.text();
  if (!response.ok) throw new GoogleError(response.status, body);
  return body ? JSON.parse(body) : {};
}

export class GooglePlay {
  private token: Promise<string> | undefined;
  private tokenEndsAt = 0;

  constructor(readonly settings: z.output<typeof schema>) {}

  /** `path` follows the application's. Its parts must need no escaping. */
  async request(method: 'GET' | 'POST', path: string, query: Record<string, string> = {}): Promise<unknown> {
    const { apiUrl, packageName } = this.settings;
    const url = new URL(`/androidpublisher/v3/applications/${packageName}/${path}`, apiUrl);
    url.search = new URLSearchParams(query).toString();
    if (!this.token || performance.now() > this.tokenEndsAt) this.token = this.signIn();
    const authorization = `Bearer ${await this.token}`;
    return send(url, { method, headers: { authorization } }).catch((error: unknown) => {
      if (error instanceof GoogleError && error.status === 401) this.token = undefined;
      throw error;
    });
  }

  private async signIn(): Promise<string> {
    const { client_email, private_key, token_uri } = this.settings.serviceAccount;
    // Requests that come meanwhile wait for this token.
    this.tokenEndsAt = Infinity;
    try {
      const { SignJWT } = await import('jose');
      const claims = new SignJWT({ scope: SCOPE, iss: client_email, aud: token_uri }).setIssuedAt();
      const assertion = await claims
        .setExpirationTime('1h')
        .setProtectedHeader({ alg: 'RS256', typ: 'JWT' })
        .sign(private_key);
      const body = new URLSearchParams({ grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer', assertion });
      const { access_token, expires_in } = accessToken.parse(await send(token_uri, { method: 'POST', body }));
      this.tokenEndsAt = performance.now() + (expires_in - TOKEN_MARGIN_SECONDS) * 1000;
      return access_token;
    } catch (cause) {
      this.tokenEndsAt = 0;
      // Google refuses a bad key with 400, which must not pass for its verdict on a purchase.
      throw new Error('The service account could not sign in at Google.', { cause });
    }
  }
}

export const googleEnv = defineEnv(
  'GUILDHALL_GOOGLE',
  jsonSetting(schema).transform((given) => new GooglePlay(given)),
);
