import { Flex, NativeSelect, Stack, Text } from '@mantine/core';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import type { MapObject } from '#client';
import { worldContract } from '#plugins/contracts';
import type { MapRenderer, Terrain } from '#render';
import { useRead } from '../api.js';
import { Empty, Loaded, Page, Panel, To } from '../parts/layout.js';
import { POLL_MS, useFeed } from './feed.js';
import { Cities, GuildSearch } from './lists.js';
import { WorldMap } from './map.js';
import { Facts } from './parts.js';
import { Selection } from './selection.js';
import { WorldStatus } from './worlds.js';

const { getWorld, getWorldTerrain, listAllWorlds } = worldContract.operations;
const VISIT_SCALE = 32;

function Live({ worldId, terrain }: { worldId: string; terrain: Terrain }) {
  const [feed, query] = useFeed(worldId, terrain);
  const renderer = useRef<MapRenderer>(undefined);
  const [parameters, setParameters] = useSearchParams();
  const [selected, setSelected] = useState(Number(parameters.get('object')) || undefined);
  const census = useRead(getWorld, { worldId }, { everyMs: 3 * POLL_MS }).data;
  const select = (id: number | undefined) => {
    setSelected(id);
    // The address names the selection, so that Back from a player's page comes here again.
    setParameters({ world: worldId, ...(id && { object: String(id) }) }, { replace: true });
  };
  const onVisit = (object: MapObject) => {
    renderer.current?.lookAt(feed.scene.placeOf(object), VISIT_SCALE);
    select(object.id);
  };
  const visitLinked = useEffectEvent(() => {
    const object = feed.scene.objects.get(selected ?? 0);
    if (object) onVisit(object);
  });
  const hasLoaded = query.data !== undefined;
  useEffect(() => {
    if (hasLoaded) visitLinked();
  }, [hasLoaded]);
  const { march = 0, home = 0, fight = 0 } = census?.counts ?? {};
  return (
    <Flex gap="md" direction={{ base: 'column', md: 'row' }}>
      <div style={{ flex: 1, minWidth: 0 }}>
        <WorldMap {...{ feed, renderer, selected }} onTap={({ objects }) => select(objects[0]?.id)} />
      </div>
      <Stack w={{ md: 300 }} gap="sm" mah={{ md: 'calc(100vh - 82px)' }} style={{ overflowY: 'auto' }}>
        <Loaded query={query}>
          {() => (
            <>
              <GuildSearch {...{ feed, onVisit }} />
              <Selection {...{ feed, onVisit, selected }} />
              <Cities {...{ feed, onVisit }} />
              <Panel title="Now">
                <Facts facts={{ Marches: march, Fights: fight, Homes: home, Watchers: census?.watchers }} />
              </Panel>
              <Text size="xs" c="dimmed">
                Each alliance has its own colour, and grey is none. A red ring is a siege, and a broken one a
                declaration.
              </Text>
            </>
          )}
        </Loaded>
      </Stack>
    </Flex>
  );
}

const OneWorld = ({ worldId }: { worldId: string }) => (
  <Loaded query={useRead(getWorldTerrain, { worldId })}>
    {(terrain) => <Live worldId={worldId} terrain={terrain} />}
  </Loaded>
);

export default function World() {
  const query = useRead(listAllWorlds, {}, { everyMs: 10 * POLL_MS });
  const worlds = query.data?.worlds.filter(({ status }) => status !== 'removing') ?? [];
  const [, navigate] = useLocation();
  const wanted = useSearchParams()[0].get('world');
  const world = wanted ? worlds.find(({ id }) => id === wanted) : worlds[0];
  const picker = world && (
    <>
      <NativeSelect
        size="xs"
        aria-label="World"
        value={world.id}
        data={worlds.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={({ target }) => navigate(`/world?world=${target.value}`, { replace: true })}
      />
      {world.status !== 'open' && <WorldStatus status={world.status} />}
    </>
  );
  return (
    <Page title="Map" note={picker}>
      <Loaded query={query}>
        {() =>
          world ? (
            <OneWorld key={world.id} worldId={world.id} />
          ) : (
            <Empty>
              {wanted ? 'This world does not exist, or has been removed.' : 'There is no world.'} See{' '}
              <To href="/worlds">Worlds</To>.
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
