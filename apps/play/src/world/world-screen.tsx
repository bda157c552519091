import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { Output } from '#client';
import { useChange, useClient, useRead } from '../game/index.js';
import { Button, Empty, Icon, Loading } from '../parts/index.js';
import { WorldMap } from './world-map.js';
import './world.css';

const LAST_WORLD = 'guildhall.play.world';

type Listed = Output<'worlds.list'>['worlds'][number];

function Worlds({ worlds, onEnter }: { worlds: Listed[]; onEnter: (id: string) => void }) {
  const { change, isBusy } = useChange();
  const enter = async ({ id, joined }: Listed) =>
    (joined || (await change('worlds.join', { worldId: id }))) && onEnter(id);
  return (
    <div className="page">
      <h1>The world</h1>
      <p className="muted">
        Build a home, and send your heroes out to gather and to hunt. With an alliance, take cities.
      </p>
      {worlds.map((world) => (
        <section key={world.id} className="card row world-choice" aria-label={world.name}>
          <Icon name="map" />
          <div className="grow">
            <h3>{world.name}</h3>
            <small className="muted">
              {world.status === 'open' ? `${world.width} × ${world.height} tiles` : 'Closed'}
            </small>
          </div>
          <Button tone={world.joined ? 'plain' : 'gold'} isBusy={isBusy} onClick={() => void enter(world)}>
            {world.joined ? 'Enter' : 'Settle'}
          </Button>
        </section>
      ))}
      {worlds.length === 0 && <Empty icon="map">No world is open now.</Empty>}
    </div>
  );
}

function Joined({ world, onLeave }: { world: Listed; onLeave: (() => void) | undefined }) {
  const [client, worldId] = [useClient(), world.id];
  const holdings = useRead('worlds.home', { worldId });
  const terrain = useQuery({
    queryKey: ['worlds.terrain', worldId],
    queryFn: () => client.call('worlds.terrain', { worldId }),
    staleTime: 'static',
  });
  if (!holdings.data || !terrain.data) return <Loading query={holdings.data ? terrain : holdings} />;
  return (
    <WorldMap
      worldId={worldId}
      isOpen={world.status === 'open'}
      terrain={terrain.data}
      holdings={holdings.data}
      onLeave={onLeave}
    />
  );
}

export function WorldScreen() {
  const list = useRead('worlds.list', {});
  // Null stands for the list of worlds.
  const [chosenId, setChosenId] = useState<string | null>(localStorage.getItem(LAST_WORLD) ?? '');
  if (!list.data) return <Loading query={list} />;
  const { worlds } = list.data;
  const homes = chosenId === null ? [] : worlds.filter(({ joined }) => joined);
  const world = homes.find(({ id }) => id === chosenId) ?? homes[0];
  if (world)
    return <Joined key={world.id} world={world} onLeave={worlds.length > 1 ? () => setChosenId(null) : undefined} />;
  const enter = (id: string) => {
    localStorage.setItem(LAST_WORLD, id);
    setChosenId(id);
  };
  return <Worlds worlds={worlds} onEnter={enter} />;
}
