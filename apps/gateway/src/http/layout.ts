import { z } from 'zod';
import type { Operation } from '#protocol';

export interface Field {
  readonly name: string;
  readonly place: 'path' | 'query' | 'header' | 'body';
  /** Its name in that place. */
  readonly label: string;
  readonly schema: z.core.JSONSchema.JSONSchema;
  readonly required: boolean;
}

/** Where REST carries each field of an operation's input. The routes and the OpenAPI document both follow this. */
export function layout({ input, path, method, headers }: Operation): Field[] {
  const { properties = {}, required = [] } = z.toJSONSchema(input, { io: 'input' });
  const elsewhere = method === 'GET' || method === 'DELETE' ? 'query' : 'body';
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    place: path.split('/').includes(`:${name}`) ? 'path' : headers?.[name] ? 'header' : elsewhere,
    label: headers?.[name] ?? name,
    schema: schema as Field['schema'],
    required: required.includes(name),
  }));
}
