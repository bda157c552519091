import { z } from 'zod';
import { operation } from '../operation.js';
import { text, verbatimObject } from '../values.js';

const key = text(1, 128);
const version = z.int().describe('Rises with every write, and never repeats for a key. The `ETag` is this in quotes.');

const conditions = {
  ifMatch: text(0, 512).optional().describe('Only if the stored `ETag` is one of these; `*` is any.'),
  ifNoneMatch: text(0, 512).optional().describe('Only if the stored `ETag` is none of these; `*` means only if new.'),
};
const headers = { ifMatch: 'if-match', ifNoneMatch: 'if-none-match' };

export const listSaves = operation({
  name: 'saves.list',
  summary: "List the client's own saves",
  method: 'GET',
  path: '/v1/saves',
  input: z.strictObject({}),
  output: z.object({ saves: z.array(z.object({ key: z.string(), version, bytes: z.int() })) }),
});

export const getSave = operation({
  name: 'saves.get',
  summary: 'Read a save, exactly as it was put',
  method: 'GET',
  path: '/v1/saves/:key',
  input: z.strictObject({ key }),
  output: z.object({ key: z.string(), version, value: verbatimObject }),
  etag: 'version',
  verbatim: { output: 'value' },
  problems: ['not_found'],
});

export const putSave = operation({
  name: 'saves.put',
  summary: 'Store any JSON object under a key',
  method: 'PUT',
  path: '/v1/saves/:key',
  input: z.strictObject({ key, value: verbatimObject, ...conditions }),
  output: z.object({ key: z.string(), version }),
  headers,
  etag: 'version',
  verbatim: { input: 'value' },
  problems: ['version_mismatch', 'saves_full'],
});

export const deleteSave = operation({
  name: 'saves.delete',
  summary: 'Delete a save',
  method: 'DELETE',
  path: '/v1/saves/:key',
  input: z.strictObject({ key, ...conditions }),
  output: z.object({}),
  headers,
  problems: ['not_found', 'version_mismatch'],
});
