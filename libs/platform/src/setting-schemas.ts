import { z } from 'zod';

/**
 * The schema for the URL of a trusted service. It must use https, since whoever can alter the answers can sign in as
 * anyone.
 */
export const guardedUrl = z
  .url({ protocol: /^https?$/, abort: true })
  .refine(
    (url) => url.startsWith('https:') || ['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname),
    'must use https, unless it is on this machine',
  );

/** A setting that is written as JSON. `error` is for text that is not, since the parser's own message may quote a secret. */
export const jsonSetting = <Value>(schema: z.ZodType<Value>, error = 'must be JSON') =>
  z
    .string()
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue(error);
        return z.NEVER;
      }
    })
    .pipe(schema);
