import { Button, Group, Table, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { DownloadIcon, SearchIcon } from '@primer/octicons-react';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import type { z } from 'zod';
import type { Operation, OutputOf } from '#protocol';
import { saveCsv, useRead } from '../api.js';
import { Empty, Failure, Loaded } from './layout.js';

const PAGE_ROWS = 25;
const REFRESH_MS = 15_000;

/** Cells by their heading. A heading that ends in `#` is set to the right, for numbers; one in brackets is hidden. */
export type Columns<Row> = Record<string, (row: Row) => ReactNode>;

interface Rows<Row> {
  columns: Columns<Row>;
  empty: string;
}

export function DataTable<Row>({ rows, columns, empty }: Rows<Row> & { rows: readonly Row[] }) {
  if (rows.length === 0) return <Empty>{empty}</Empty>;
  const list = Object.entries(columns).map(([key, cell]) => {
    const hidden = /^\((.*)\)$/.exec(key)?.[1];
    return {
      key,
      cell,
      hidden,
      label: hidden ? undefined : key.replace(/#$/, ''),
      ta: key.endsWith('#') ? ('right' as const) : undefined,
    };
  });
  // On a phone, a table of several texts becomes a list of cards. One of numbers stays, since those are read by comparing them.
  const isWordy = list.filter(({ ta }) => !ta).length >= 3;
  return (
    <Table.ScrollContainer minWidth={240} type="native">
      <Table className={isWordy ? 'cards' : undefined} highlightOnHover verticalSpacing={5} fz="sm">
        <Table.Thead>
          <Table.Tr>
            {list.map(({ key, ta, hidden, label }) => (
              <Table.Th key={key} ta={ta} aria-label={hidden} c="dimmed" fw={500} fz="xs">
                {label}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, place) => (
            <Table.Tr key={(row as { id?: string }).id ?? place}>
              {list.map(({ key, cell, ta, label }) => (
                <Table.Td key={key} ta={ta} data-label={label}>
                  {cell(row)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}

export type RowOf<O extends Operation> = OutputOf<O> extends { items: (infer Row)[] } ? Row : never;

interface List<O extends Operation> extends Rows<RowOf<O>> {
  operation: O;
  input: z.input<O['input']>;
  everyMs?: number;
}

/** The cursors that led to a list's page. They live in the browser's history, so that Back and a reload return to it. */
function useCursors(list: string): [string[], (cursors: string[]) => void] {
  const lists = useHistoryState<Record<string, string[]> | null>();
  return [lists?.[list] ?? [], (cursors) => history.replaceState({ ...lists, [list]: cursors }, '')];
}

/** A list of the API, a page at a time, and as a whole in CSV. */
export function PagedTable<O extends Operation>({ operation, input, everyMs = REFRESH_MS, columns, empty }: List<O>) {
  const [cursors, go] = useCursors(operation.name + JSON.stringify(input));
  const query = useRead(operation, { ...input, cursor: cursors.at(-1), limit: PAGE_ROWS }, { keep: true, everyMs });
  const csv = useMutation({ mutationFn: () => saveCsv(operation, input) });
  return (
    <Loaded query={query}>
      {(page) => {
        const { items, next } = page as { items: RowOf<O>[]; next: string | null };
        const small = { variant: 'default', size: 'compact-sm', fz: 'xs' };
        return (
          <div aria-busy={query.isPlaceholderData} style={{ opacity: query.isPlaceholderData ? 0.6 : 1 }}>
            <DataTable rows={items} columns={columns} empty={cursors.length > 0 ? 'There are no more.' : empty} />
            {csv.error && <Failure error={csv.error} />}
            {items.length + cursors.length > 0 && (
              <Group gap="xs" mt="xs">
                <Button
                  {...small}
                  mr="auto"
                  leftSection={<DownloadIcon size={12} />}
                  loading={csv.isPending}
                  onClick={() => csv.mutate()}
                >
                  CSV
                </Button>
                <Text size="xs" c="dimmed">
                  Page {cursors.length + 1}
                </Text>
                <Button {...small} disabled={cursors.length === 0} onClick={() => go(cursors.slice(0, -1))}>
                  Previous
                </Button>
                <Button {...small} disabled={!next} onClick={() => query.isPlaceholderData || go([...cursors, next!])}>
                  Next
                </Button>
              </Group>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}

/** A value that lives in the address, so that it survives a reload and the back button. */
export function useParameter(name: string, otherwise = ''): [string, (value: string | null) => void] {
  const [parameters, setParameters] = useSearchParams();
  const set = (value: string | null) => {
    const next = new URLSearchParams(parameters);
    if (value) next.set(name, value);
    else next.delete(name);
    setParameters(next, { replace: true });
  };
  return [parameters.get(name) ?? otherwise, set];
}

export function useSearchBox(name: string, label: string, autoFocus = true): [string, ReactNode] {
  const [text, setText] = useParameter(name);
  const box = (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      value={text}
      maxLength={128}
      w={{ base: '100%', xs: 300 }}
      size="xs"
      autoFocus={autoFocus}
      leftSection={<SearchIcon />}
      onChange={({ target }) => setText(target.value)}
    />
  );
  return [useDebouncedValue(text, 150)[0], box];
}
