import type { z } from 'zod';
import type { Mechanic } from '#mechanics';
import { withMechanics } from '../../schema/actions.js';
import { readText, type DataFile } from '../data-file.js';
import { FILE_LIMITS } from '../problems.js';
import type { SourceError } from '../syntax.js';
import { collectionOf, type Written } from '../values.js';
import { assemble, type Leaf } from './assemble.js';
import { readCell, SPREADSHEET_ERROR } from './cells.js';
import { allows, findColumn, nameOfPath, type Column } from './columns.js';
import { numberReader } from './numbers.js';
import { cellName, splitRows, type Rows } from './rows.js';

export const TABLE_EXTENSION = /\.[ct]sv$/i;

/** A table's offsets number its cells row by row. No row can be wider than its file is long. */
const ROW_WIDTH = FILE_LIMITS.fileSize + 1;
const offsetOf = (row: number, column: number) => row * ROW_WIDTH + column;

const isNote = (text = '') => /^[#_]/.test(text) && !SPREADSHEET_ERROR.test(text);

/** Each column's field. Columns of notes and those without a name have none. */
function readHeader({ rows, header }: Rows, schema: z.ZodType, errors: SourceError[]): (Column | undefined)[] {
  const isTitle = (cells: string[]) => isNote(cells[0]) || cells.filter(Boolean).length <= 1;
  const strayRow = rows.findIndex((cells, row) => (header < 0 ? cells.some(Boolean) : row < header && !isTitle(cells)));
  if (strayRow >= 0) {
    const message =
      header < 0
        ? 'A table begins with a row that names its columns, and one of them is "id".'
        : `Row ${header + 1} names the columns. Delete this row above it, or begin it with "#".`;
    errors.push({ offset: offsetOf(strayRow, 0), message });
  }
  const taken = new Set<string>();
  return (rows[header] ?? []).map((name, index) => {
    if (name === '' || isNote(name)) return undefined;
    const refuse = (message: string) => void errors.push({ offset: offsetOf(header, index), message });
    const column = findColumn(schema, name);
    if (typeof column === 'string') return refuse(`${column} To keep notes in a column, begin its name with "#".`);
    if (taken.has(nameOfPath(column.path))) return refuse(`The column "${name}" is there twice.`);
    taken.add(nameOfPath(column.path));
    return column;
  });
}

function readEntries(
  { rows, header, delimiter }: Rows,
  columns: (Column | undefined)[],
  errors: SourceError[],
): Written[] {
  const names = rows[header] ?? [];
  const idColumn = columns.findIndex((column) => column?.path[0] === 'id');
  const body = [...rows.entries()].filter(([row, cells]) => header >= 0 && row > header && !isNote(cells[idColumn]));
  const isNumeric = columns.map((column) => column && allows(column.forms, 'number', 'integer'));
  const readNumber = numberReader(
    body.flatMap(([, cells]) => cells.filter((_, index) => isNumeric[index])),
    delimiter,
  );
  return body.flatMap(([row, cells]) => {
    const nameless = cells.findIndex((text, index) => text !== '' && !names[index]);
    if (nameless >= 0) {
      const message = `This cell's column has no name. If a "${delimiter}" belongs to a value, put that in quotes.`;
      errors.push({ offset: offsetOf(row, nameless), message });
    }
    const leaves = cells.flatMap((text, index): Leaf[] => {
      const column = columns[index];
      if (!column || text === '') return [];
      return [{ path: column.path, written: readCell(text, offsetOf(row, index), column, readNumber, errors) }];
    });
    return leaves.length > 0 ? assemble(leaves, errors) : [];
  });
}

/** Reads a CSV table as a list of entries, one for each row. A problem's line and column are those of its cell. */
export async function readTable(
  file: string,
  schema: z.ZodType,
  mechanics: readonly Mechanic[] = [],
): Promise<DataFile> {
  const text = (await readText(file, FILE_LIMITS.fileSize)).replace(/\r\n?/g, '\n');
  const placeOf = (offset: number) => {
    const [line, column] = [1 + Math.floor(offset / ROW_WIDTH), 1 + (offset % ROW_WIDTH)];
    return { file, line, column, cell: cellName(line, column) };
  };
  const rows = splitRows(file, text);
  const errors: SourceError[] = [];
  const columns = withMechanics(mechanics, () => readHeader(rows, schema, errors));
  // A column that was not understood would be reported as missing in every row.
  const hasSyntaxError = errors.length > 0;
  const list = collectionOf(0, new Map(readEntries(rows, columns, errors).entries()), true);
  return {
    text,
    documents: [list],
    problems: errors.map(({ offset, message }) => ({ ...placeOf(offset), message })),
    hasSyntaxError,
    size: Math.max(text.length, list.size),
    placeOf,
  };
}
