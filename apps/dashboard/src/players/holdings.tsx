import { Badge, SimpleGrid } from '@mantine/core';
import type { GuildView } from '#protocol';
import { number } from '../format.js';
import { useAssets } from '../parts/assets.js';
import { Panel } from '../parts/layout.js';
import { DataTable } from '../parts/table.js';

const named = (name: string, retired: boolean) => (
  <>
    {name}{' '}
    {retired && (
      <Badge size="xs" color="gray">
        retired
      </Badge>
    )}
  </>
);

export function Holdings({ roster, lineup, relics, items, artifacts, guildmasterId }: GuildView) {
  const { nameOf } = useAssets();
  const stock = [
    ...relics.map(({ relicId, ...relic }) => ({ ...relic, asset: `relic:${relicId}` })),
    ...items.map(({ id, ...item }) => ({ ...item, asset: `item:${id}`, level: '' })),
    ...artifacts.map(({ id, ...artifact }) => ({ ...artifact, asset: `artifact:${id}`, level: '' })),
  ];
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
      <Panel title="Roster" note={`led by ${nameOf(`guildmaster:${guildmasterId}`)}`}>
        <DataTable
          rows={roster}
          empty="No vessels."
          columns={{
            Vessel: ({ vesselId, retired }) => named(nameOf(`vessel:${vesselId}`), retired),
            Relic: ({ equippedRelicId }) => (equippedRelicId ? nameOf(`relic:${equippedRelicId}`) : '–'),
            'Perks and items': ({ perkIds, itemIds }) =>
              [...perkIds, ...itemIds.map((id) => nameOf(`item:${id}`))].join(', '),
            'In lineup': ({ vesselId }) => (lineup.some((slot) => slot.vesselId === vesselId) ? 'yes' : ''),
          }}
        />
      </Panel>
      <Panel title="Inventory">
        <DataTable
          rows={stock}
          empty="Nothing."
          columns={{
            Asset: ({ asset, retired }) => named(nameOf(asset), retired),
            Kind: ({ asset }) => asset.split(':')[0],
            'Level#': ({ level }) => level,
            'Owned#': ({ count }) => number(count),
            'Equipped#': ({ equipped }) => equipped,
          }}
        />
      </Panel>
    </SimpleGrid>
  );
}
