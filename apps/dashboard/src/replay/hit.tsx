import { Text } from '@mantine/core';
import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';
import type { BattleScene } from '#render';
import { DataTable } from '../parts/table.js';
import { amountOf, Channels, total } from './words.js';

type Explanation = OutputOf<typeof admin.explainHit>;

const exact = (value: number) => value.toLocaleString('en', { maximumFractionDigits: 4 });

/** A result that goes on as damage is written as damage is. Any other may be a small factor, which needs more digits. */
function resultOf(result: Explanation['stages'][number]['result'], { stages }: Explanation): string {
  if (typeof result !== 'number') return result === null ? '' : result ? 'yes' : 'no';
  const amounts = stages.flatMap(({ channels }) => [...Object.values(channels), total(channels)]);
  return amounts.some((amount) => Math.abs(amount - result) < 1e-9) ? amountOf(result) : exact(result);
}

/** One hit, stage by stage. */
export function HitStages({ scene, hit }: { scene: BattleScene; hit: Explanation }) {
  const { stages, factor, channels, outcome } = hit;
  return (
    <>
      <DataTable
        rows={stages}
        empty="It went through no pipeline: its amount was given."
        columns={{
          Stage: ({ id, formula }) => (
            <>
              <div>{id}</div>
              <Text size="xs" c="dimmed" ff="monospace" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
                {formula}
              </Text>
            </>
          ),
          'Result#': ({ result }) => resultOf(result, hit),
          'Damage#': (stage) => <Channels scene={scene} amounts={stage.channels} />,
        }}
      />
      {factor !== 1 && (
        <Text size="sm">Empowering effects, overtime and shared damage then multiply it by {exact(factor)}.</Text>
      )}
      <Text component="div" size="sm" fw={600} ta="right" pr="xs">
        {outcome === 'hit' ? <Channels scene={scene} amounts={channels} /> : `It ends as: ${outcome}`}
      </Text>
    </>
  );
}
