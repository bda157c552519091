import { Button, SimpleGrid, Stack } from '@mantine/core';
import { useState } from 'react';
import type { OutputOf } from '#protocol';
import { admin } from '#protocol/admin';
import { useRead } from '../api.js';
import { number } from '../format.js';
import { Json, Loaded, Panel } from '../parts/layout.js';
import { DataTable } from '../parts/table.js';

export function Saves({ guild, saves, document }: OutputOf<typeof admin.getPlayer>) {
  const [key, setKey] = useState('');
  const save = useRead(admin.getPlayerSave, { guildId: guild.id, key }, { enabled: key !== '' });
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
      <Panel title="The guild, as stored">
        <Json text={JSON.stringify(document, null, 2)} />
      </Panel>
      <Stack miw={0}>
        {key && (
          <Panel title={key}>
            <Loaded query={save}>{({ value }) => <Json text={value} />}</Loaded>
          </Panel>
        )}
        <Panel title="The client's own saves">
          <DataTable
            rows={saves}
            empty="The client has saved nothing."
            columns={{
              Key: (one) => one.key,
              'Version#': ({ version }) => version,
              'Bytes#': ({ bytes }) => number(bytes),
              '(Show)': (one) => (
                <Button size="compact-xs" variant="default" onClick={() => setKey(one.key)}>
                  Show
                </Button>
              ),
            }}
          />
        </Panel>
      </Stack>
    </SimpleGrid>
  );
}
