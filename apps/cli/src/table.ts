/** Lines up rows of cells: text to the left, and numbers to the right. */
export function table(rows: (string | number)[][]): string {
  const columns = rows[0]!.map((_, column) => ({
    width: Math.max(...rows.map((row) => String(row[column]).length)),
    isNumeric: rows.some((row) => typeof row[column] === 'number'),
  }));
  const line = (row: (string | number)[]) =>
    columns.map(({ width, isNumeric }, at) => String(row[at])[isNumeric ? 'padStart' : 'padEnd'](width)).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}
