import { z } from 'zod';
import { guardedUrl, jsonSetting } from './setting-schemas.js';

const ISSUERS = 'must be JSON like [{"issuer": "https://accounts.google.com", "audiences": ["CLIENT_ID"]}]';

const issuers = z
  .array(z.strictObject({ issuer: guardedUrl, audiences: z.array(z.string().min(1)).min(1) }), ISSUERS)
  .refine((list) => new Set(list.map(({ issuer }) => issuer)).size === list.length, 'must name each issuer once');

export type Issuer = z.output<typeof issuers>[number];

const linkWithToken = z.url().includes('{token}', 'must hold {token}').optional();

export const accountSettings = {
  GUILDHALL_OIDC: jsonSetting(issuers, ISSUERS).default([]),
  GUILDHALL_SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must look like smtps://user:password@host' }).optional(),
  GUILDHALL_SMTP_FROM: z.string().includes('@', 'must hold an email address').optional(),
  GUILDHALL_RESET_URL: linkWithToken,
  GUILDHALL_VERIFY_URL: linkWithToken,
};
