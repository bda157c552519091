import { z } from 'zod';
import { LIMITS } from './limits.js';
import { text } from './values.js';

export const deviceId = text(16, 128);
export const newPassword = text(LIMITS.passwordLength.least, LIMITS.passwordLength.most);
export const givenPassword = text(1, LIMITS.passwordLength.most);

/** Writes an international domain in punycode, as DNS does, so that both of its forms are one address. */
function withAsciiDomain(address: string): string {
  const [, local, domain] = /^([^@]+)@((?:[\w.-]|\P{ASCII})+)$/u.exec(address) ?? [];
  if (!domain || !/\P{ASCII}/u.test(domain) || !URL.canParse(`http://${domain}`)) return address;
  return `${local}@${new URL(`http://${domain}`).hostname}`;
}

/** Zod's own pattern refuses a top-level domain in punycode. */
const ADDRESS = /^[\w'+-]+(?:\.[\w'+-]+)*@(?:[a-z\d][a-z\d-]*\.)+(?:[a-z]{2,}|xn--[a-z\d-]+)$/;

export const email = z
  .string()
  .trim()
  .max(254, { abort: true })
  .overwrite(withAsciiDomain)
  .toLowerCase()
  .pipe(z.email({ pattern: ADDRESS }).max(254))
  .describe('Letter case does not matter, nor whether an international domain is in punycode.');

/** As a player pastes it from a mail. */
export const mailedToken = z.string().trim().pipe(text(1, 512));
export const emailToken = mailedToken.describe('From the mail that asks to confirm the address.');

/** An address that a guild takes as its own. */
export const newAddressFields = {
  email,
  password: newPassword,
  emailToken: mailedToken
    .optional()
    .describe('Verifies the address at once, and takes it from a guild that has not verified it.'),
};

export const idTokenFields = {
  idToken: text(1, 16_384).describe('An OpenID Connect ID token.'),
  nonce: text(1, 512).optional().describe("If given, the token's `nonce` must be this."),
};

export const tokens = z
  .object({
    accessToken: z.string().describe('Send as `Authorization: Bearer …`.'),
    expiresInSeconds: z.int().describe('How long the access token lasts.'),
    refreshToken: z.string().describe('Good for one refresh.'),
    guildId: z.uuid(),
  })
  .meta({ id: 'Tokens' });
