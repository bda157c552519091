import type { Router } from '#actors';
import { type ExportPage, LIMITS, Problem } from '#protocol';
import type { Database } from '#store';
import type { Seen } from '../guild/handlers.js';
import { SECTIONS } from './export-sections.js';

const NAMES = Object.keys(SECTIONS);

const encode = (section: string, after?: unknown) =>
  Buffer.from(JSON.stringify([section, after])).toString('base64url');

function decode(cursor: string): { section: string; after: unknown } {
  try {
    const [section, after] = JSON.parse(Buffer.from(cursor, 'base64url').toString()) as [string, unknown];
    if (NAMES.includes(section)) return { section, after: SECTIONS[section]?.key.nullable().parse(after) };
  } catch {
    // Refused below.
  }
  throw new Problem('invalid_input', 'The cursor must be the "next" of an earlier page.');
}

const wire = (_: string, value: unknown) => (typeof value === 'bigint' ? Number(value) : value);

/** One page of one section. Without a cursor, the first. */
export async function exportPage(
  database: Database,
  router: Router,
  seen: Seen,
  cursor = encode('guild'),
): Promise<ExportPage> {
  const { section, after } = decode(cursor);
  const rows = (await SECTIONS[section]?.read(database, seen, (after ?? undefined) as never, router)) ?? [];
  const records: ExportPage['records'] = [];
  let bytes = 0;
  for (const [, record] of rows.slice(0, LIMITS.pageSize)) {
    if (bytes >= LIMITS.exportPageBytes) break;
    const json = JSON.stringify(record, wire);
    bytes += Buffer.byteLength(json);
    records.push(JSON.parse(json) as Record<string, unknown>);
  }
  if (records.length < rows.length) return { section, records, next: encode(section, rows[records.length - 1]?.[0]) };
  const following = NAMES[NAMES.indexOf(section) + 1];
  return { section, records, next: following ? encode(following) : null };
}
