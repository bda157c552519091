import { z } from 'zod';
import { LIMITS } from './limits.js';
import { text } from './values.js';

export const deviceId = text(16, 128);
export const email = z.string().trim().toLowerCase().max(254).pipe(z.email()).describe('Letter case does not matter.');
export const newPassword = text(LIMITS.passwordLength.least, LIMITS.passwordLength.most);
export const givenPassword = text(1, LIMITS.passwordLength.most);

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
