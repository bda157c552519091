import { Code, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { z } from 'zod';
import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';
import { Action } from '../parts/action.js';
import { Json, Panel } from '../parts/layout.js';
import { DataTable } from '../parts/table.js';
import { fieldsOfSchema, readSchemaFields, type SchemaField, SchemaInput } from './schema-form.js';

export type PluginOperation = OutputOf<typeof admin.listPlugins>['plugins'][number]['operations'][number];

const ANY_INPUT = z.looseObject({});

/** The reply is shown as JSON, so a list's choice of CSV is not offered. */
const isListFormat = ({ name, schema }: SchemaField) => name === 'format' && !!schema.enum?.includes('csv');

interface Props {
  operations: readonly PluginOperation[];
  /** Input that the page knows, and the form does not ask for. */
  given?: Readonly<Record<string, unknown>>;
}

/** A plugin's operations for operators, each with its form, and the reply to the last that was run. */
export function Operations({ operations, given = {} }: Props) {
  const [last, setLast] = useState<{ summary: string; reply: unknown }>();

  function run(operation: PluginOperation) {
    const { name, summary, description, method, input } = operation;
    const fields = fieldsOfSchema(input).filter((field) => !Object.hasOwn(given, field.name) && !isListFormat(field));
    return (
      <Action
        key={name}
        label={method === 'GET' ? 'Read' : 'Run'}
        title={summary}
        about={description}
        tone={method === 'DELETE' ? 'danger' : 'plain'}
        operation={{ ...operation, input: ANY_INPUT, output: z.unknown() }}
        input={(form) => ({ ...readSchemaFields(fields, form), ...given })}
        done={(reply) => {
          setLast({ summary, reply });
          return method === 'GET' ? undefined : 'Done.';
        }}
      >
        {fields.map((field) => (
          <SchemaInput key={field.name} {...field} />
        ))}
      </Action>
    );
  }

  return (
    <Stack gap="xs">
      <DataTable
        rows={operations}
        empty="It has no operations for operators."
        columns={{
          Operation: ({ summary, method, path }) => (
            <>
              <Text inherit>{summary}</Text>
              <Code c="dimmed">
                {method} {path}
              </Code>
            </>
          ),
          'Least role': ({ role }) => role,
          '(Run)': run,
        }}
      />
      {last && (
        <Panel title="Reply" note={last.summary}>
          <Json text={JSON.stringify(last.reply, null, 2)} />
        </Panel>
      )}
    </Stack>
  );
}
