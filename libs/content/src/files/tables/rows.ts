import { CsvError, parse } from 'csv-parse/sync';
import { ContentError } from '../problems.js';

export const MAX_ROWS = 20_000;

/** A spreadsheet takes a cell that begins so for a formula of its own, unless an apostrophe comes first. */
export const FORMULA_START = /^'*[=+\-@]/;

export interface Rows {
  delimiter: string;
  /** The index of the row that names the columns, or -1. */
  header: number;
  /** Every row, blank ones included, so that an index gives the row's number in a spreadsheet. */
  rows: string[][];
}

/** Spreadsheets part cells by commas, semicolons or tabs, as the user's country has it. The one beside "id" tells. */
function delimiterOf(text: string): string {
  const [, before, after] = /(?:^|([,;\t])) *"?id"?[ \u00A0]*(?:([,;\t])|$)/im.exec(text) ?? [];
  return before ?? after ?? ',';
}

function cellOf(raw: string): string {
  const text = raw.replace(/^[^\S\n]+/, '');
  // A description may end in a line break, which is kept.
  const trimmed = text.endsWith('\n') && text.trim() !== '' ? text : text.trimEnd();
  return trimmed.startsWith("'") && FORMULA_START.test(trimmed) ? trimmed.slice(1) : trimmed;
}

export function splitRows(file: string, text: string): Rows {
  const delimiter = delimiterOf(text);
  const refuse = (line: number, column: number, message: string) => new ContentError([{ file, line, column, message }]);
  let records: string[][];
  try {
    records = parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      trim: true,
      to: MAX_ROWS + 1,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const advice = 'A cell that holds a quote needs quotes around it, and its own written twice: "a ""big"" axe".';
    throw refuse(Number(error.records) + 1, Number(error.index) + 1, `Invalid CSV: a quote is unpaired. ${advice}`);
  }
  if (records.length > MAX_ROWS) throw refuse(MAX_ROWS + 1, 1, `A table may hold ${MAX_ROWS} rows at most. Split it.`);
  const rows = records.map((cells) => cells.map(cellOf));
  return { delimiter, rows, header: rows.findIndex((cells) => cells.some((cell) => cell.toLowerCase() === 'id')) };
}

/** The name of a cell as a spreadsheet shows it, such as `AB7`. Both numbers count from 1. */
export function cellName(row: number, column: number): string {
  let letters = '';
  for (let rest = column; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  }
  return letters + row;
}
