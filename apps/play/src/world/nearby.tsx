import { plural, useCatalogue, useRead } from '../game/index.js';
import { Empty, Goods, Loading, Sheet } from '../parts/index.js';
import { nameOf } from './words.js';
import { useWorld } from './world.js';

const SIGHT = 96;
const OF_A_KIND = 3;

/** The nearest nodes and monsters of each kind, round the guild's home. */
export function Nearby({ onClose }: { onClose: () => void }) {
  const { worldId, home, visit } = useWorld();
  const { nodes, monsters } = useCatalogue().settings.world;
  const corner = { x: Math.max(0, home.x - SIGHT / 2), y: Math.max(0, home.y - SIGHT / 2) };
  const view = useRead('worlds.view', { worldId, ...corner, width: SIGHT, height: SIGHT });
  const sites = (view.data?.objects ?? [])
    .map((site) => ({ ...site, tiles: Math.round(Math.hypot(site.x - home.x, site.y - home.y)) }))
    .sort((a, b) => a.tiles - b.tiles);
  const nearest = (kind: string, id: string) =>
    sites.filter((site) => site.kind === kind && site.name === id).slice(0, OF_A_KIND);
  const rows = [
    ...nodes.flatMap(({ id, currency }) =>
      nearest('node', id).map((site) => ({ site, goods: { [currency]: site.amount ?? 0 } })),
    ),
    ...monsters.flatMap(({ id, loot }) => nearest('monster', id).map((site) => ({ site, goods: loot }))),
  ];
  return (
    <Sheet title="Near your home" onClose={onClose}>
      {!view.data && <Loading query={view} />}
      {rows.map(({ site, goods }) => (
        <button key={site.id} type="button" className="card row" onClick={() => visit(site)}>
          <span className="grow">
            <b>{nameOf(site)}</b> <small className="muted">{plural(site.tiles, 'tile')} away</small>
          </span>
          <Goods goods={goods} />
        </button>
      ))}
      {view.data && rows.length === 0 && <Empty icon="map">There is nothing to gather or to hunt here now.</Empty>}
    </Sheet>
  );
}
