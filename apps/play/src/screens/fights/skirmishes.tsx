import { Link } from 'wouter';
import { useCatalogue, usePluginRead, useRead } from '../../game/index.js';
import { Countdown, Empty, Goods, Icon, Landscape, Loading } from '../../parts/index.js';
import { Enemies } from '../common/troop.js';

/** The encounters that belong to no campaign. */
export function Skirmishes() {
  const catalogue = useCatalogue();
  const query = useRead('encounters.list', {});
  const onRoad = usePluginRead('campaigns', 'guild.campaigns')?.campaigns.flatMap(({ encounters }) => encounters);
  if (!query.data) return <Loading query={query} />;
  const encounters = query.data.encounters.filter(({ id }) => !onRoad?.some((stop) => stop.id === id));
  if (encounters.length === 0) return <Empty icon="swords">There is nothing to fight here now.</Empty>;
  // A pack ranks no encounters, but the harder ones pay more.
  const prizeOf = (id: string) =>
    Object.values(catalogue.entry('encounters', id)?.rewards ?? {}).reduce((sum, one) => sum + one, 0);
  return (
    <div className="page">
      <div className="cards">
        {encounters
          .toSorted((one, other) => prizeOf(one.id) - prizeOf(other.id))
          .map(({ id, locked, cleared, endsAt }) => {
            const { description, rewards, gridId } = catalogue.entry('encounters', id) ?? {};
            return (
              <Link key={id} href={`/fight/${id}`} className="card poster">
                <div className="hero">
                  <Landscape seed={id} />
                  {gridId && <span className="ribbon">Tactics</span>}
                  <Enemies encounterId={id} size={72} />
                </div>
                <div className="row">
                  <h3 className="grow">{catalogue.name('encounters', id)}</h3>
                  {(locked || cleared) && <Icon name={locked ? 'lock' : 'check'} />}
                  <Goods goods={rewards} />
                </div>
                <small className="muted">{description}</small>
                <Countdown label="Ends in" to={endsAt} />
              </Link>
            );
          })}
      </div>
    </div>
  );
}
