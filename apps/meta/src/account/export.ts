import { type ExportPage, LIMITS } from '#protocol';
import { badCursor, type ExportSection, own } from '#server';
import type { ReadContext } from '../guild/read-context.js';

export type Sections = Readonly<Record<string, ExportSection<ReadContext>>>;

const encode = (section: string, after?: unknown) =>
  Buffer.from(JSON.stringify([section, after])).toString('base64url');

function decode(sections: Sections, cursor: string): { section: string; after: unknown } {
  try {
    const [section, after] = JSON.parse(Buffer.from(cursor, 'base64url').toString()) as [string, unknown];
    if (own(sections, section)) return { section, after };
  } catch {
    // A cursor that cannot be parsed is refused below.
  }
  throw badCursor();
}

const wire = (_: string, value: unknown) => (typeof value === 'bigint' ? Number(value) : value);

/** Returns one page of one section of the export, starting with the first if there is no cursor. */
export async function exportPage(
  sections: Sections,
  guild: ReadContext,
  cursor = encode('guild'),
): Promise<ExportPage> {
  const { section, after } = decode(sections, cursor);
  const rows = await sections[section]!(guild, after ?? undefined, LIMITS.pageSize + 1);
  const records: ExportPage['records'] = [];
  let bytes = 0;
  for (const [, record] of rows.slice(0, LIMITS.pageSize)) {
    if (bytes >= LIMITS.exportPageBytes) break;
    const json = JSON.stringify(record, wire);
    bytes += Buffer.byteLength(json);
    records.push(JSON.parse(json) as Record<string, unknown>);
  }
  if (records.length < rows.length) return { section, records, next: encode(section, rows[records.length - 1]?.[0]) };
  const names = Object.keys(sections);
  const following = names[names.indexOf(section) + 1];
  return { section, records, next: following ? encode(following) : null };
}
