import { Stack, Text } from '@mantine/core';
import { gachaContract } from '#plugins/contracts';
import { useRead } from '../api.js';
import { useAssets } from '../parts/assets.js';
import { Loaded, Panel, When } from '../parts/layout.js';
import { DataTable, PagedTable } from '../parts/table.js';
import { useContentNames } from './names.js';
import { Progress } from './progress.js';

const { getPity, listDraws } = gachaContract.operations;

export function Pity({ guildId }: { guildId: string }) {
  const [{ nameOf }, { list }] = [useContentNames(guildId), useAssets()];
  return (
    <Stack>
      <Panel title="Pity" note={getPity.description}>
        <Loaded query={useRead(getPity, { guildId }, { everyMs: 15_000 })}>
          {({ items }) => (
            <DataTable
              rows={items}
              empty="No banner has pity."
              columns={{
                Banner: ({ bannerId }) => nameOf('banners', bannerId),
                Guarantees: ({ tag }) => tag,
                'Draws without it': ({ tag, count, within }) => <Progress label={tag} value={count} goal={within} />,
                'Certain by': ({ count, within }) =>
                  within - count > 1 ? `${within - count} more draws` : 'the next draw',
                'Loot table': ({ lootTableId }) => lootTableId,
              }}
            />
          )}
        </Loaded>
      </Panel>
      <Panel title="Draws" note="Newest first">
        <PagedTable
          operation={listDraws}
          input={{ guildId }}
          empty="The guild has drawn nothing."
          columns={{
            When: ({ at }) => <When at={at} />,
            Banner: ({ bannerId }) => nameOf('banners', bannerId),
            Price: ({ isFree, price }) => (isFree ? 'free' : list(price)),
            Got: ({ draws }) =>
              draws.map(({ rewards, duplicates, tags }, place) => (
                <Text key={place} inherit miw={180}>
                  {list(rewards)}
                  <Text span inherit c="dimmed">
                    {list(duplicates) && ` for a duplicate of ${list(duplicates)}`}
                    {tags.length > 0 && ` (${tags.join(', ')})`}
                  </Text>
                </Text>
              )),
          }}
        />
      </Panel>
    </Stack>
  );
}
