import { Text } from '@mantine/core';
import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';
import { number } from '../format.js';
import { DataTable } from '../parts/table.js';
import type { Show } from './show.js';

const exact = (value: number) => value.toLocaleString('en', { maximumFractionDigits: 3 });

export const Channels = ({ show, amounts }: { show: Show; amounts: Record<string, number> }) =>
  Object.entries(amounts).map(([id, amount]) => (
    <div key={id} style={{ color: show.color(id), whiteSpace: 'nowrap' }}>
      {number(amount)} {show.name(id, 'damageTypes')}
    </div>
  ));

/** One hit, stage by stage. */
export function HitStages({ show, hit }: { show: Show; hit: OutputOf<typeof admin.explainHit> }) {
  const { stages, factor, channels, outcome } = hit;
  return (
    <>
      <DataTable
        rows={stages}
        empty="It went through no pipeline: its amount was given."
        columns={{
          Stage: ({ id }) => id,
          Formula: ({ formula }) => (
            <Text size="xs" c="dimmed" ff="monospace" style={{ whiteSpace: 'pre-wrap' }}>
              {formula}
            </Text>
          ),
          'Result#': ({ result }) =>
            result === null ? '' : typeof result === 'boolean' ? (result ? 'yes' : 'no') : exact(result),
          'Damage#': (stage) => <Channels show={show} amounts={stage.channels} />,
        }}
      />
      {factor !== 1 && (
        <Text size="sm">Empowering effects, overtime and shared damage then multiply it by {exact(factor)}.</Text>
      )}
      <Text component="div" size="sm" fw={600} ta="right" pr="xs">
        {outcome === 'hit' ? <Channels show={show} amounts={channels} /> : `It ends as: ${outcome}`}
      </Text>
    </>
  );
}
