import { z } from 'zod';

/** The URL of a service that is trusted. Whoever can alter its answers on their way can sign in as anyone. */
export const guardedUrl = z
  .url({ protocol: /^https?$/, abort: true })
  .refine(
    (url) => url.startsWith('https:') || ['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname),
    'must use https, unless it is on this machine',
  );

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** A setting that is written as JSON. Any other text reaches the schema as it is, so that the schema says what it wants. */
export const jsonSetting = <Value>(schema: z.ZodType<Value>) => z.string().transform(parseJson).pipe(schema);
