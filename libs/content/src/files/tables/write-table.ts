import { stringify } from 'csv-stringify/sync';
import type { z } from 'zod';
import { isRecord } from '../../plain-values.js';
import { findColumn, isFreeForm, nameOfPath, type Path } from './columns.js';
import { FORMULA_START } from './rows.js';

/** The columns in use, by the keys of their paths, so that those of one field stand together. */
type ColumnTree = Map<string | number, ColumnTree>;

const isWord = (item: unknown) => typeof item === 'string' && /^[a-z][\w:-]*$/i.test(item);

function textOf(value: unknown): string {
  if (typeof value === 'string') return FORMULA_START.test(value) ? `'${value}` : value;
  return Array.isArray(value) && value.length > 0 && value.every(isWord) ? value.join(', ') : JSON.stringify(value);
}

/** A list of plain values fills one cell, and so does whatever no column could name the parts of. */
function cellsOf(schema: z.ZodType, value: unknown, path: Path): [Path, string][] {
  const parts: [string | number, unknown][] = isRecord(value) ? Object.entries(value) : [];
  if (Array.isArray(value) && value.some((item) => typeof item === 'object')) parts.push(...value.entries());
  const canName = ([key]: (typeof parts)[number]) => {
    const column = findColumn(schema, nameOfPath([...path, key]));
    // A cell of free data could not tell the text "7" from the number.
    return typeof column !== 'string' && column.path.at(-1) === key && !isFreeForm(column.forms);
  };
  if (parts.length === 0 || !parts.every(canName)) return [[path, textOf(value)]];
  return parts.flatMap(([key, part]) => cellsOf(schema, part, [...path, key]));
}

const pathsOf = (tree: ColumnTree, path: Path = []): Path[] =>
  [...tree].flatMap(([key, inner]) => [[...path, key], ...pathsOf(inner, [...path, key])]);

/** Writes entries as a CSV table that reads back as the same entries. */
export function writeTable(entries: unknown[], schema: z.ZodType): string {
  const tree: ColumnTree = new Map([['id', new Map()]]);
  const used = new Set(['id']);
  const rows = entries.map((entry) => {
    const row = new Map<string, string>();
    for (const [path, text] of cellsOf(schema, entry, [])) {
      path.reduce((node, key) => node.get(key) ?? node.set(key, new Map()).get(key)!, tree);
      row.set(nameOfPath(path), text);
      used.add(nameOfPath(path));
    }
    return row;
  });
  const names = pathsOf(tree)
    .map(nameOfPath)
    .filter((name) => used.has(name));
  const text = stringify([names, ...rows.map((row) => names.map((name) => row.get(name) ?? ''))]);
  // Without a byte order mark, Excel takes the file for a Windows code page.
  return /[^\p{ASCII}]/u.test(text) ? `\uFEFF${text}` : text;
}
