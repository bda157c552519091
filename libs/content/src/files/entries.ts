import { KINDS, type Kinds } from '../kinds.js';
import type { DataFile } from './data-file.js';
import type { PackFile } from './pack-files.js';
import { isRecord } from '../plain-values.js';
import type { Written } from './values.js';

/** An entry of a map from ids to entries, with its key as its `id` field. */
function withId(id: string, body: Written, data: DataFile): Written {
  const offset = body.keyOffset ?? body.offset;
  const fields = body.value ?? {};
  if (!isRecord(fields) || (fields.id ?? id) !== id) {
    const message = isRecord(fields)
      ? `The key "${id}" is the id here. Take out the "id" field.`
      : `"${id}" needs fields below it, such as "default: 1".`;
    data.problems.push({ ...data.placeOf(offset), message });
  }
  const parts = new Map(body.parts).set('id', { value: id, offset, size: id.length, depth: 0 });
  return { ...body, value: { ...(isRecord(fields) && fields), id }, parts };
}

/** A file's entries: each document is one entry, a list of them or, for a keyed kind, a map from ids. */
export function entriesOf(data: DataFile, kind: PackFile['kind']): Written[] {
  if (kind === 'settings') return data.documents;
  return data.documents.flatMap((document) => {
    const { value, parts = [] } = document;
    if (Array.isArray(value)) return Array.from(parts, ([, part]) => part);
    if (kind === 'scenarios' || !(KINDS as Kinds)[kind]?.keyed || !isRecord(value) || typeof value.id === 'string')
      return [document];
    return Array.from(parts, ([id, body]) => withId(String(id), body, data));
  });
}
