import { resolve } from 'node:path';
import { exportTable, STARTER_PACK } from '#content';
import type { PackOptions } from '../config/pack-options.js';
import { writeText } from '../files.js';
import { print } from '../output.js';
import { kindNamed } from './content.js';

export async function exportKind(name: string, options: PackOptions & { out?: string; json?: boolean }) {
  const { content = STARTER_PACK, out, format } = options;
  if (out !== undefined && !/\.csv$/i.test(out)) throw new Error(`The table is CSV, so end "${out}" in ".csv".`);
  const table = await exportTable(content, kindNamed(name, format), format);
  if (out === undefined) return print(options, table, ({ csv }) => csv.slice(0, -1));
  writeText(out, table.csv);
  const others = table.from.filter((file) => resolve(file) !== resolve(out));
  const advice = others.length > 0 ? ['In the pack, it takes the place of:', ...others].join('\n  ') : '';
  print(options, table, ({ entries }) => `Wrote ${entries} entries to ${out}. ${advice}`.trim());
}
