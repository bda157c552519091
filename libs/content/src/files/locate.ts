import type { Scalar } from 'yaml';
import type { z } from 'zod';
import type { Fault } from '../lint/parse.js';
import { adviceFor } from './advice.js';
import type { DataFile } from './data-file.js';
import type { ContentProblem, Place } from './problems.js';
import { explainCommonMistake } from './common-mistakes.js';
import type { Written } from './values.js';

/** Where a character of a string stands in the file. Folding and indentation change only white space. */
function offsetWithin(
  text: string,
  { source: value, range: [start, end], type }: Scalar.Parsed,
  index: number,
): number {
  let source = text.slice(start, end);
  if (type === 'QUOTE_DOUBLE') source = source.replace(/\\(?:[nrt]|u\w{4})/g, (escape) => ' '.repeat(escape.length));
  let cursor = type?.startsWith('BLOCK') ? source.indexOf('\n') : Number(type !== 'PLAIN');
  for (const character of value.slice(0, index).replace(/\s/g, '')) {
    const found = source.indexOf(character, cursor);
    if (found >= 0) cursor = found + character.length;
  }
  return start + Math.max(cursor, source.indexOf(value.slice(index).trim()[0] ?? '', cursor));
}

/** A schema's own messages are phrases that do not name their field. */
function asSentence(message: string, path: Fault['path'], isMissing: boolean): string {
  if (/[.?]$/.test(message)) return message;
  const field = path.findLast((key) => typeof key === 'string');
  if (field === undefined) return `${message}.`;
  return isMissing && field === path.at(-1)
    ? `The field "${field}" is missing: ${message}.`
    : `"${field}": ${message}.`;
}

/** The value at some keys, or the last one on the way there that was written. */
function follow(entry: Written, path: Fault['path']): { written: Written; isFound: boolean } {
  let written = entry;
  for (const key of path) {
    const part = written.parts?.get(key);
    if (!part) return { written, isFound: false };
    written = part;
  }
  return { written, isFound: true };
}

export function placeOfValue(data: DataFile, entry: Written, path: Fault['path']): Place {
  const { written } = follow(entry, path);
  return data.placeOf(written.keyOffset ?? written.offset);
}

/** Gives a fault in a value its place in the file, and a suggestion where the schema offers one. */
export function locate(
  data: DataFile,
  entry: Written,
  schema: z.ZodType,
  { path, message, inFormula }: Fault,
): ContentProblem[] {
  const { isUnknownField, advice } = adviceFor(schema, entry.value, path);
  const { written, isFound } = follow(entry, path);
  if (written.isRefused) return [];
  let offset =
    written.scalar && written.value !== null && !isUnknownField
      ? written.offset
      : (written.keyOffset ?? written.offset);
  if (inFormula && written.scalar && (isFound || !written.scalar.source.includes('{'))) {
    offset = offsetWithin(data.text, written.scalar, inFormula.offset);
  }
  const mistake = isFound && !isUnknownField ? explainCommonMistake(written.value, message) : undefined;
  if (mistake) return [{ ...data.placeOf(offset), message: mistake }];
  const sentence = asSentence(message, path, !isFound && written.parts !== undefined);
  return [{ ...data.placeOf(offset), message: sentence + (sentence.includes('Did you mean') ? '' : advice) }];
}

/** The same for a fault in an overlay's patch, whose parts each have the schema of their own kind. */
export function locateInPatch(
  data: DataFile,
  overlay: Written,
  schemaOf: (kind: string) => z.ZodType,
  fault: Fault,
): ContentProblem[] {
  const { path, message } = fault;
  const depth = path[1] === 'settings' ? 2 : 3;
  const { written, isFound } = follow(overlay, path.slice(0, depth));
  if (path.length <= depth || !isFound) {
    return [{ ...placeOfValue(data, overlay, path), message: asSentence(message, path, !isFound) }];
  }
  return locate(data, written, schemaOf(String(path[1])), { ...fault, path: path.slice(depth) });
}
