import { z } from 'zod';

const ISSUERS = 'must be JSON like [{"issuer": "https://accounts.google.com", "audiences": ["CLIENT_ID"]}]';

/** Whoever can alter an issuer's keys on their way can sign in as anyone. */
export const guardedUrl = z
  .url({ protocol: /^https?$/, abort: true })
  .refine(
    (url) => url.startsWith('https:') || ['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname),
    'must use https, unless it is on this machine',
  );

const issuers = z
  .array(z.strictObject({ issuer: guardedUrl, audiences: z.array(z.string().min(1)).min(1) }), ISSUERS)
  .refine((list) => new Set(list.map(({ issuer }) => issuer)).size === list.length, 'must name each issuer once');

export type Issuer = z.output<typeof issuers>[number];

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export const accountSettings = {
  GUILDHALL_OIDC: z.string().transform(parseJson).pipe(issuers).default([]),
  GUILDHALL_SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must look like smtps://user:password@host' }).optional(),
  GUILDHALL_SMTP_FROM: z.string().includes('@', 'must hold an email address').optional(),
  GUILDHALL_RESET_URL: z.url().includes('{token}', 'must hold {token}').optional(),
};
