import { Badge, SimpleGrid } from '@mantine/core';
import type { GuildView } from '#protocol';
import { number } from '../format.js';
import { Panel } from '../parts/layout.js';
import { DataTable } from '../parts/table.js';

const named = (id: string, retired: boolean) => (
  <>
    {id}{' '}
    {retired && (
      <Badge size="xs" color="gray">
        retired
      </Badge>
    )}
  </>
);

export function Holdings({ roster, lineup, relics, items, artifacts, guildmasterId }: GuildView) {
  const stock = [
    ...relics.map(({ relicId, ...relic }) => ({ ...relic, asset: `relic:${relicId}` })),
    ...items.map(({ id, ...item }) => ({ ...item, asset: `item:${id}`, level: '' })),
    ...artifacts.map(({ id, ...artifact }) => ({ ...artifact, asset: `artifact:${id}`, level: '' })),
  ];
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
      <Panel title="Roster" note={`led by ${guildmasterId}`}>
        <DataTable
          rows={roster}
          empty="No vessels."
          columns={{
            Vessel: ({ vesselId, retired }) => named(vesselId, retired),
            Relic: ({ equippedRelicId }) => equippedRelicId ?? '–',
            'Perks and items': ({ perkIds, itemIds }) => [...perkIds, ...itemIds].join(', '),
            'In lineup': ({ vesselId }) => (lineup.some((slot) => slot.vesselId === vesselId) ? 'yes' : ''),
          }}
        />
      </Panel>
      <Panel title="Inventory">
        <DataTable
          rows={stock}
          empty="Nothing."
          columns={{
            Asset: ({ asset, retired }) => named(asset, retired),
            'Level#': ({ level }) => level,
            'Owned#': ({ count }) => number(count),
            'Equipped#': ({ equipped }) => equipped,
          }}
        />
      </Panel>
    </SimpleGrid>
  );
}
