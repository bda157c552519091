import { useEffect, useState } from 'react';
import type { MapObject } from '#client';
import { humanize, plural, useCatalogue } from '../game/index.js';
import { Button } from '../parts/index.js';
import { Building } from './building.js';
import { OwnMarch } from './marches.js';
import { type Order, ordersFor } from './orders.js';
import { SendSheet } from './send-sheet.js';
import { Holder, SiteFacts } from './site-facts.js';
import { leaderOf, nameOf, stateText } from './words.js';
import { type Selection, useWorld } from './world.js';

/** A siege may stack thousands of marches. The guild's own come first. */
const MOST_SHOWN = 30;

/** What has been tapped, and what can be done with it. */
export function TileCard({ selection }: { selection: Selection }) {
  const world = useWorld();
  const { scene, marches, home, isOpen, select, colorOf } = world;
  const catalogue = useCatalogue();
  const [order, setOrder] = useState<Order>();
  const ownOf = (id: number | undefined) => marches.find((march) => march.id === id);
  const object = scene.objects.get(selection.id ?? 0);
  const own = ownOf(selection.id);
  const [wasOwn] = useState(!!own);
  const hasComeHome = wasOwn && !own;
  useEffect(() => {
    if (hasComeHome) select(undefined);
  }, [hasComeHome, select]);
  if (hasComeHome) return null;
  const exact = object ? scene.placeOf(object) : selection;
  const tile = { x: Math.round(exact.x), y: Math.round(exact.y) };
  const here = scene.objectsAt(tile);
  const site = here.find(({ kind }) => kind !== 'march');
  const shown = object ?? (own ? undefined : site);
  const terrain = scene.terrainAt(tile.x, tile.y);
  function titleOf(one: MapObject): string {
    const mine = ownOf(one.id);
    if (mine) return leaderOf(catalogue, mine);
    const owner =
      one.kind === 'march' &&
      [...scene.objects.values()].find(({ kind, guildId }) => kind === 'home' && guildId === one.guildId);
    return owner ? `March of ${nameOf(owner)}` : nameOf(one);
  }
  const title = own ? leaderOf(catalogue, own) : shown ? titleOf(shown) : humanize(terrain ?? '');
  const rank = (one: MapObject) => (one === site ? 0 : one.guildId === home.guildId ? 1 : 2);
  const orders = own || !isOpen ? [] : ordersFor(world, site, terrain, catalogue.settings.world.garrisonRange);
  return (
    <section className="card stack world-card" aria-label={title}>
      <header className="row">
        <div className="grow">
          <h2>{title}</h2>
          <small className="muted">
            {tile.x}, {tile.y} {shown && !own && <Holder object={shown} />}
          </small>
        </div>
        <Button tone="ghost" icon="close" aria-label="Close" onClick={() => select(undefined)} />
      </header>
      {here.length > 1 && (
        <div className="world-stack" role="group" aria-label="On this tile">
          {here
            .sort((a, b) => rank(a) - rank(b))
            .slice(0, MOST_SHOWN)
            .map((one) => (
              <button
                key={one.id}
                type="button"
                aria-pressed={one === shown}
                onClick={() => select({ ...tile, id: one.id })}
              >
                <i style={{ background: colorOf(one) }} />
                {titleOf(one)}
              </button>
            ))}
          {here.length > MOST_SHOWN && <small className="muted">+{here.length - MOST_SHOWN}</small>}
        </div>
      )}
      {own && <OwnMarch march={own} />}
      {!own && shown?.kind === 'march' && (
        <p>
          {stateText(shown.state)}, with {plural(shown.vessels ?? 0, 'hero', 'heroes')}.
        </p>
      )}
      {site && shown === site && <SiteFacts site={site} />}
      {!site && !own && isOpen && orders.length === 0 && <p className="muted">No march can go here.</p>}
      <div className="world-actions">
        {orders.map((one, index) => (
          <Button key={one.label} tone={index === 0 ? 'gold' : 'plain'} onClick={() => setOrder(one)}>
            {one.label}
          </Button>
        ))}
        {isOpen && !own && (site ?? orders.length > 0) && <Building site={site} tile={tile} />}
      </div>
      {order && <SendSheet order={order} to={site ?? tile} title={title} onClose={() => setOrder(undefined)} />}
    </section>
  );
}
