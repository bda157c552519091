import { Group, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { Panel } from '../parts/layout.js';
import { Change } from './change.js';
import { type Given, inputOf, type PluginOperation, rowFieldOf } from './operation.js';
import { Reading } from './reading.js';
import { resolve } from './schema.js';
import { type Row, Value } from './value.js';

/** A plugin's operations for operators: its changes with the reply to the last one, and a panel for each read. */
export function Operations({ operations, given = {} }: { operations: readonly PluginOperation[]; given?: Given }) {
  const [last, setLast] = useState<{ operation: PluginOperation; reply: unknown }>();
  const changes = operations.filter(({ method }) => method !== 'GET');
  const button = (operation: PluginOperation, known: Given, subject?: string) => (
    <Change
      key={operation.name}
      {...{ operation, subject }}
      given={known}
      onReply={(reply) => setLast({ operation, reply })}
    />
  );

  function rowActionsOf(list: PluginOperation) {
    const acting = changes.filter((change) => rowFieldOf(list, change));
    const actOn = (change: PluginOperation, row: Row, input: Given) => {
      const field = rowFieldOf(list, change)!;
      const id = row[field] ?? row.id;
      if (typeof id !== 'string' && typeof id !== 'number') return null;
      const inPath = inputOf(change).filter(({ name }) => list.path.split('/').includes(`:${name}`));
      return button(
        change,
        { ...Object.fromEntries(inPath.map(({ name }) => [name, input[name]])), [field]: id },
        `${id}`,
      );
    };
    if (acting.length === 0) return undefined;
    return (row: Row, input: Given) => (
      <Group gap="xs" justify="end">
        {acting.map((change) => actOn(change, row, input))}
      </Group>
    );
  }

  return (
    <>
      {changes.length > 0 && (
        <Panel title="Changes" note="Each goes into the audit log.">
          <Stack gap="sm">
            {changes.map((change) => (
              <Group key={change.name} justify="space-between" gap="xs">
                <Text component="div" size="sm" flex="1 1 220px" title={`${change.method} ${change.path}`}>
                  {change.summary}
                  <Text size="xs" c="dimmed">
                    {change.description} Least role: {change.role}.
                  </Text>
                </Text>
                {button(change, given)}
              </Group>
            ))}
          </Stack>
        </Panel>
      )}
      {last && JSON.stringify(last.reply) !== '{}' && (
        <Panel title="Reply" note={last.operation.summary}>
          <Value value={last.reply} schema={resolve(last.operation.output)} />
        </Panel>
      )}
      {operations
        .filter(({ method }) => method === 'GET')
        .map((read) => (
          <Reading key={read.name} operation={read} given={given} rowActions={rowActionsOf(read)} />
        ))}
    </>
  );
}
