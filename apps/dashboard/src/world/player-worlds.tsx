import { Group, Stack } from '@mantine/core';
import { worldContract } from '#plugins/contracts';
import type { OutputOf } from '#protocol';
import { useRead } from '../api.js';
import { time } from '../format.js';
import { GoodsText } from '../parts/assets.js';
import { Empty, Loaded, Panel, To } from '../parts/layout.js';
import { type Columns, DataTable } from '../parts/table.js';
import { Recall } from './parts.js';
import { WorldStatus } from './worlds.js';

const { getPlayerWorlds } = worldContract.operations;
type World = OutputOf<typeof getPlayerWorlds>['worlds'][number];

function Places({ id: worldId, name, status, home, holdings, marches }: World) {
  const link = (id: number, text: string) => (
    <To key={id} href={`/world?world=${worldId}&object=${id}`}>
      {text}
    </To>
  );
  const columns: Columns<World['marches'][number]> = {
    March: ({ id }) => link(id, `March ${id}`),
    State: ({ stateName }) => stateName,
    At: ({ x, y }) => `${x}, ${y}`,
    Order: ({ order }) => order && `${order.type} ${order.x}, ${order.y}`,
    Arrives: ({ arriveAt }) => arriveAt && time(arriveAt),
    Vessels: ({ vessels }) => `${vessels.filter(({ health }) => health > 0).length} of ${vessels.length}`,
    Load: ({ load }) => <GoodsText goods={load} />,
    '(Recall)': ({ id }) => <Recall worldId={worldId} marchId={id} />,
  };
  return (
    <Panel title={name} actions={status !== 'open' && <WorldStatus status={status} />}>
      <Group fz="sm" mb="xs">
        {link(home.id, `Home at ${home.x}, ${home.y}`)}
        {holdings.map(({ id, kind, x, y }) => link(id, `A ${kind} at ${x}, ${y}`))}
      </Group>
      <DataTable rows={marches} columns={columns} empty="No march is out." />
    </Panel>
  );
}

/** A guild's homes and marches, each linked to its place on the map. */
export const PlayerWorlds = ({ guildId }: { guildId: string }) => (
  <Loaded query={useRead(getPlayerWorlds, { guildId }, { everyMs: 3000 })}>
    {({ worlds }) => (
      <Stack>
        {worlds.map((world) => (
          <Places key={world.id} {...world} />
        ))}
        {worlds.length === 0 && <Empty>This guild has no home in any world.</Empty>}
      </Stack>
    )}
  </Loaded>
);
