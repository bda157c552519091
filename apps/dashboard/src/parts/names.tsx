import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { alliancesContract } from '#plugins/contracts';
import type { OutputOf } from '#protocol';
import { admin } from '#protocol/admin';
import { ask, useHasOperation } from '../api.js';
import { short } from '../format.js';
import { To, ToPlayer } from './layout.js';

const IDS_PER_REQUEST = 100;

export const isId = (text: string) => /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/.test(text);

let batch: { ids: string[]; reply: Promise<OutputOf<typeof admin.listNames>> } | undefined;

/** The cells of a table ask at the same moment, and share one request. */
async function findName(id: string) {
  if (!batch || batch.ids.length === IDS_PER_REQUEST) {
    const ids: string[] = [];
    const reply = new Promise((resolve) => setTimeout(resolve)).then(() => {
      batch = undefined;
      return ask(admin.listNames, { ids: ids.join() });
    });
    batch = { ids, reply };
  }
  batch.ids.push(id);
  return (await batch.reply).names.find((one) => one.id === id) ?? null;
}

/** A guild, an alliance or a world by its present name, linked to its page. Any other id is shown short, or as `children`. */
export function Named({ id, children = short(id) }: { id: string; children?: ReactNode }) {
  const { data } = useQuery({
    queryKey: ['name', id],
    queryFn: () => findName(id),
    enabled: isId(id),
    refetchInterval: 15_000,
  });
  const hasAlliances = useHasOperation()(alliancesContract.operations.inspectAlliance);
  if (!data)
    return (
      <Text span inherit c="dimmed" title={id}>
        {children}
      </Text>
    );
  if (data.kind === 'guild') return <ToPlayer id={id} name={data.name} />;
  return data.kind === 'alliance' && hasAlliances ? (
    <To href={`/alliances/${id}`}>{data.name}</To>
  ) : (
    <bdi title={id}>{data.name}</bdi>
  );
}
