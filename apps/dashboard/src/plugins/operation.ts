import { z } from 'zod';
import type { Operation, OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';
import { fieldsOf, resolve } from './schema.js';

export type PluginInfo = OutputOf<typeof admin.listPlugins>['plugins'][number];
export type PluginOperation = PluginInfo['operations'][number];

/** Input that the page knows, and that no form asks for. */
export type Given = Readonly<Record<string, unknown>>;

const ANY_INPUT = z.looseObject({});

/** The server checks the input, so the page needs no schema to send it. */
export const sendable = (operation: PluginOperation) =>
  ({ ...operation, input: ANY_INPUT, output: z.unknown() }) satisfies Operation;

export const inputOf = ({ input }: PluginOperation, given: Given = {}) =>
  fieldsOf(resolve(input)).filter(({ name }) => !Object.hasOwn(given, name));

/** Whether it is made with `listing` and `listOf`, and so has pages and CSV. */
export function isListing({ input, output }: PluginOperation): boolean {
  const has = (schema: unknown, ...names: string[]) =>
    names.every((name) => name in (resolve(schema).properties ?? {}));
  return has(input, 'cursor', 'limit', 'format') && has(output, 'items', 'next');
}

/** For a change whose path goes on from a list's, as `/wells/:id/dig` does from `/wells`: the field that names a row. */
export function rowFieldOf(list: PluginOperation, change: PluginOperation): string | undefined {
  return change.path.startsWith(`${list.path}/:`) ? change.path.slice(list.path.length + 2).split('/')[0] : undefined;
}
