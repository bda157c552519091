import { Flex, NativeSelect, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { worldContract } from '#plugins/contracts';
import { ask, useRead } from '../api.js';
import { Empty, Loaded, Page, Panel } from '../parts/layout.js';
import { useParameter } from '../parts/table.js';
import { Atlas, type Marker, POLL_MS } from './atlas.js';
import { Camera } from './camera.js';
import { Cities, Facts, Legend, Selection } from './details.js';
import { WorldMap } from './map.js';
import type { TerrainData } from './terrain.js';

const VISIT_SCALE = 16;

function Live({ worldId, terrain }: { worldId: string; terrain: TerrainData }) {
  const [{ atlas, camera }] = useState(() => ({ atlas: new Atlas(), camera: new Camera(terrain) }));
  const [selected, select] = useState<number>();
  const census = useRead(worldContract.operations.getWorld, { worldId }, { everyMs: 3 * POLL_MS }).data;
  const feed = useQuery({
    queryKey: [useId()],
    async queryFn() {
      atlas.apply(await ask(worldContract.operations.followWorld, { worldId, cursor: atlas.cursor }));
      return atlas.cursor;
    },
    refetchInterval: POLL_MS,
    gcTime: 0,
  });
  const visit = (marker: Marker) => {
    camera.look(marker, VISIT_SCALE);
    select(marker.object.id);
  };
  const { march = 0, home = 0, fight = 0 } = census?.counts ?? {};
  return (
    <Flex gap="md" direction={{ base: 'column', md: 'row' }}>
      <div style={{ flex: 1, minWidth: 0 }}>
        <WorldMap {...{ terrain, atlas, camera, selected }} onSelect={select} />
      </div>
      <Stack w={{ md: 270 }}>
        <Loaded query={feed}>
          {() => (
            <>
              <Panel title="Now">
                <Facts facts={{ Marches: march, Fights: fight, Homes: home, Watchers: census?.watchers }} />
              </Panel>
              <Cities atlas={atlas} onVisit={visit} />
              <Selection {...{ worldId, atlas, selected }} />
              <Legend />
            </>
          )}
        </Loaded>
      </Stack>
    </Flex>
  );
}

const OneWorld = ({ worldId }: { worldId: string }) => (
  <Loaded query={useRead(worldContract.operations.getWorldMap, { worldId })}>
    {(terrain) => <Live worldId={worldId} terrain={terrain} />}
  </Loaded>
);

export default function World() {
  const query = useRead(worldContract.operations.listAllWorlds, {});
  const worlds = query.data?.worlds ?? [];
  const [worldId, choose] = useParameter('world', worlds[0]?.id);
  const picker = (
    <NativeSelect
      size="xs"
      aria-label="World"
      value={worldId}
      data={worlds.map(({ id, name }) => ({ value: id, label: name }))}
      onChange={({ target }) => choose(target.value)}
    />
  );
  return (
    <Page title="World" note={worlds.length > 0 && picker}>
      <Loaded query={query}>
        {() =>
          worldId ? (
            <OneWorld key={worldId} worldId={worldId} />
          ) : (
            <Empty>There is no world yet. The first is made when a process with the role world starts.</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
