import { z } from '#contract';
import { defineEnv, guardedUrl, jsonSetting } from '#server';

const settings = z.strictObject({
  appId: z.uint32().positive(),
  key: z.string().regex(/^[\da-f]{32}$/i, 'must be a publisher Web API key, which has 32 hexadecimal digits'),
  // Without an identity, any service that was shown a player's ticket could sign in as that player.
  identity: z.string().min(1).default('guildhall'),
  familySharing: z.boolean().default(true),
  refuseVacBanned: z.boolean().default(false),
  apiUrl: guardedUrl.default('https://partner.steam-api.com'),
});

export type SteamSettings = z.output<typeof settings>;

export const steamEnv = defineEnv('GUILDHALL_STEAM', jsonSetting(settings));
