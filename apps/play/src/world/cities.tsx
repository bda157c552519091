import { plural, useRead } from '../game/index.js';
import { Button, Empty, Loading, Sheet } from '../parts/index.js';
import { Holder, WarLine } from './site-facts.js';
import { nameOf } from './words.js';
import { useWorld } from './world.js';

/** The world's cities: first those at which the guild's alliance has a war or a camp, and then the nearest. */
export function Cities({ onClose }: { onClose: () => void }) {
  const { worldId, home, visit } = useWorld();
  const { allianceId } = home;
  const list = useRead('worlds.cities', { worldId });
  const alliance = useRead('worlds.alliance', allianceId ? { worldId, allianceId } : false).data;
  const cities = (list.data?.cities ?? [])
    .map((city) => ({
      city,
      tiles: Math.round(Math.hypot(city.x - home.x, city.y - home.y)),
      war: alliance?.wars.find(
        ({ cityId, phase }) => cityId === city.id && (phase === 'declared' || phase === 'siege'),
      ),
      camp: alliance?.holdings
        .filter(({ cityId }) => cityId === city.id)
        .sort((a, b) => Number(b.built) - Number(a.built))[0],
    }))
    .sort((a, b) => Number(!a.war) - Number(!b.war) || Number(!a.camp) - Number(!b.camp) || a.tiles - b.tiles);
  return (
    <Sheet title="Cities" onClose={onClose}>
      {!list.data && <Loading query={list} />}
      {cities.map(({ city, tiles, war, camp }) => (
        <section key={city.id} className="card stack" aria-label={nameOf(city)}>
          <div className="row">
            <div className="grow">
              <h3>{nameOf(city)}</h3>
              <small className="muted">
                {city.level && `Level ${city.level} · `}
                {plural(tiles, 'tile')} away <Holder object={city} />
              </small>
            </div>
            <Button onClick={() => visit(city)}>Show</Button>
          </div>
          {war && <WarLine {...war} />}
          {camp && (
            <Button tone={war ? 'gold' : 'plain'} onClick={() => visit(camp)}>
              {war ? 'To the rally' : 'To your camp'}
            </Button>
          )}
        </section>
      ))}
      {list.data && cities.length === 0 && <Empty icon="flag">This world has no city.</Empty>}
    </Sheet>
  );
}
