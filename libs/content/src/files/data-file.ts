import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { LRUCache } from 'lru-cache';
import { LineCounter } from 'yaml';
import { FILE_LIMITS, megabytes, refusal, type ContentProblem, type Place } from './problems.js';
import { jsonSyntax, yamlSyntax, type SourceError, type Syntax } from './syntax.js';
import { isRecord } from '../plain-values.js';
import { resolveDocuments, type Written } from './values.js';

/** A YAML, JSON or CSV file. */
export interface DataFile {
  text: string;
  /** Blank documents are left out. */
  documents: Written[];
  problems: ContentProblem[];
  /** Whether a syntax error makes the documents a mere guess. */
  hasSyntaxError: boolean;
  /** Its bytes, with aliases written out. */
  size: number;
  placeOf: (offset: number) => Place;
}

/** A pack that is read again, after a save or an upload, differs in few of its files. */
const parsedYaml = new LRUCache<string, Syntax>({
  maxSize: 500_000,
  sizeCalculation: (_, text) => text.length + 1,
  memoMethod: (text) => yamlSyntax(text),
});

function parseDataFile(file: string, source: string): DataFile {
  const text = source.replace(/\r\n?/g, '\n');
  const lines = new LineCounter();
  lines.addNewLine(0);
  for (const { index } of text.matchAll(/\n/g)) lines.addNewLine(index + 1);
  const placeOf = (offset: number) => {
    const { line, col } = lines.linePos(offset);
    return { file, line, column: col };
  };

  const { roots, syntaxError } = /\.json$/i.test(file) ? jsonSyntax(text) : parsedYaml.memo(text);
  const errors: SourceError[] = [];
  const documents = resolveDocuments(roots, errors).filter(({ value }) => value !== null);
  // Editors read this key to find their completions.
  for (const { value, parts } of documents) if (isRecord(value) && parts?.delete('$schema')) delete value.$schema;
  return {
    text,
    documents,
    problems: (syntaxError ? [syntaxError] : errors).map(({ offset, message }) => ({ ...placeOf(offset), message })),
    size: Math.max(
      text.length,
      documents.reduce((sum, { size }) => sum + size, 0),
    ),
    hasSyntaxError: syntaxError !== undefined,
    placeOf,
  };
}

export async function readText(file: string, maxBytes: number): Promise<string> {
  // Reading stops just past the limit, since a pipe has no size to ask for.
  const bytes = await buffer(createReadStream(file, { end: maxBytes }));
  if (bytes.length > maxBytes) throw refusal(file, `A file may hold ${megabytes(maxBytes)} at most. Split it.`);
  if (!isUtf8(bytes) || bytes.includes(0))
    throw refusal(file, 'This is not UTF-8 text. Save it with the encoding UTF-8.');
  return new TextDecoder().decode(bytes);
}

export const readDataFile = async (file: string): Promise<DataFile> =>
  parseDataFile(file, await readText(file, FILE_LIMITS.fileSize));
