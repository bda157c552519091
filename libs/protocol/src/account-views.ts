import { z } from 'zod';
import { timestamp } from './values.js';

export const identityView = z
  .object({
    id: z.string(),
    provider: z.string().describe("`device`, `email`, the issuer of an ID token, or a plugin's, such as `steam`."),
    subject: z.string().nullable().describe("The address, or the issuer's `sub`. Null for a device."),
    linkedAt: timestamp,
    suspended: z.boolean().describe('After a password reset, it opens no session until it is linked again.'),
    verified: z
      .boolean()
      .nullable()
      .describe('Only a verified address can reset the password. Null if it is no address.'),
    displaced: z
      .boolean()
      .describe('Another guild has proved this address. It still signs in here, until the player links another.'),
  })
  .meta({ id: 'Identity' });
export type IdentityView = z.output<typeof identityView>;

export const exportPage = z
  .object({
    section: z.string().describe('What the records are. A section may be empty, or take several pages.'),
    records: z.array(z.record(z.string(), z.unknown())),
    next: z.string().nullable().describe('The `after` of the next page. Null on the last.'),
  })
  .meta({ id: 'ExportPage' });
export type ExportPage = z.output<typeof exportPage>;
