import type { z } from 'zod';
import { Problem } from '#protocol';
import { normalize } from './normalize.js';

const SHOWN_ISSUES = 5;
const SHOWN_CHARACTERS = 200;

export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown, name?: string): z.output<Schema> {
  const asSent = schema.safeParse(value);
  if (asSent.success) return asSent.data;
  const result = schema.safeParse(normalize(schema, value));
  if (result.success) return result.data;
  const causes = result.error.issues.slice(0, SHOWN_ISSUES).map(({ path, message }) => {
    const place = name ?? path.join('.');
    return (place ? `${place}: ${message}` : message).slice(0, SHOWN_CHARACTERS).toWellFormed();
  });
  throw new Problem('invalid_input', causes.join('; '));
}
