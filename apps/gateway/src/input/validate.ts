import type { z } from 'zod';
import { Problem } from '#protocol';

const SHOWN_ISSUES = 5;
const SHOWN_CHARACTERS = 200;

export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown, name?: string): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const causes = result.error.issues.slice(0, SHOWN_ISSUES).map(({ path, message }) => {
    const place = name ?? path.join('.');
    return (place ? `${place}: ${message}` : message).slice(0, SHOWN_CHARACTERS).toWellFormed();
  });
  throw new Problem('invalid_input', causes.join('; '));
}
