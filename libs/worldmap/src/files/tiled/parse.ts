import { z } from 'zod';
import { MapError } from '../../map/terrain.js';
import { fromXml } from './xml.js';

export const isXml = (text: string): boolean => /^\s*</.test(text);

/** Reads a file of Tiled's in either of its formats. `subject` is how an error names the file. */
export function parseTiled<T>(
  text: string,
  sort: Parameters<typeof fromXml>[1],
  schema: z.ZodType<T>,
  subject: string,
): T {
  try {
    return schema.parse(isXml(text) ? fromXml(text.trim(), sort) : JSON.parse(text.trim()));
  } catch (error) {
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const cause = issue ? `${z.core.toDotPath(issue.path) || 'the file'}: ${issue.message}` : (error as Error).message;
    const format = isXml(text) ? 'XML' : 'JSON';
    throw new MapError(`${subject} is not a Tiled ${format} ${sort} that can be used: ${cause.replace(/\.$/, '')}.`);
  }
}
