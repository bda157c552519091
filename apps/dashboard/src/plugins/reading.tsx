import { Button, Group, SimpleGrid, Stack } from '@mantine/core';
import { type FormEvent, type ReactNode, useState } from 'react';
import { cache, useIsAllowed, useRead } from '../api.js';
import { fieldsOf } from '../parts/action.js';
import { Empty, Failure, Loaded, Panel } from '../parts/layout.js';
import { type Columns, PagedTable } from '../parts/table.js';
import { type Given, inputOf, isListing, type PluginOperation, sendable } from './operation.js';
import { SchemaFields } from './schema-form.js';
import { readFields } from './schema-values.js';
import { resolve } from './schema.js';
import { columnsOf, type Row, Value } from './value.js';

/** The table pages through a list by itself. */
const PAGING = { cursor: 0, limit: 0, format: 0 };

interface Props {
  operation: PluginOperation;
  given: Given;
  /** The buttons of a row, if any change acts on its rows. */
  rowActions?: ((row: Row, input: Given) => ReactNode) | undefined;
}

function Reply({ operation, given: input, rowActions }: Props) {
  const output = resolve(operation.output);
  const isPaged = isListing(operation);
  const query = useRead(sendable(operation), input, { enabled: !isPaged });
  const more: Columns<Row> | undefined = rowActions && { '(Actions)': (row) => rowActions(row, input) };
  if (!isPaged) return <Loaded query={query}>{(reply) => <Value value={reply} schema={output} more={more} />}</Loaded>;
  const items = output.inner(output.properties!.items);
  const columns = { ...columnsOf(items.inner(items.items)), ...more };
  return <PagedTable operation={sendable(operation)} input={input} empty="The list is empty." columns={columns} />;
}

/** A plugin's read, which runs at once unless it needs input. */
export function Reading({ operation, given, rowActions }: Props) {
  const { name, summary, description, role } = operation;
  const fields = inputOf(operation, { ...given, ...(isListing(operation) && PAGING) });
  const [input, setInput] = useState(fields.some(({ required }) => required) ? undefined : {});
  const [error, setError] = useState<Error>();
  const may = useIsAllowed(sendable(operation));

  function read(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    try {
      setInput(readFields(fields, fieldsOf(event.currentTarget)));
      setError(undefined);
      void cache.invalidateQueries({ queryKey: [name] });
    } catch (cause) {
      setError(cause as Error);
    }
  }

  return (
    <Panel title={summary} note={description}>
      {!may && <Empty>This needs the role {role}.</Empty>}
      {may && (
        <Stack gap="sm">
          {fields.length > 0 && (
            <form onSubmit={read}>
              <SimpleGrid minColWidth={220} spacing="xs" style={{ alignItems: 'end' }}>
                <SchemaFields fields={fields} />
                <Group>
                  <Button type="submit" variant="default">
                    Read
                  </Button>
                </Group>
              </SimpleGrid>
            </form>
          )}
          {error && <Failure error={error} />}
          {input && <Reply operation={operation} given={{ ...input, ...given }} rowActions={rowActions} />}
        </Stack>
      )}
    </Panel>
  );
}
