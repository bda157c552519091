import { Link } from 'wouter';
import { rarityColor } from '#render';
import { toast, useCatalogue, useGuild, useStats } from '../../game/index.js';
import { Action, Figure, Power } from '../../parts/index.js';
import { AssetSummary } from '../common/asset-summary.js';

function Recruits() {
  const { roster, spares } = useGuild();
  // A vessel that came as a reward while the roster was full waits as a spare, and joins for free.
  const isWaiting = (id: string) => !!spares[`vessel:${id}`];
  const catalogue = useCatalogue();
  const offered = catalogue
    .all('vessels')
    .filter(({ id, cost }) => (cost || isWaiting(id)) && !roster.some(({ vesselId }) => vesselId === id));
  if (offered.length === 0) return null;
  return (
    <>
      <h2>For hire</h2>
      <div className="cards wide">
        {offered.map(({ id, cost, perkIds }) => (
          <article key={id} className="card row">
            <AssetSummary
              asset={`vessel:${id}`}
              note={perkIds.map((perkId) => catalogue.name('perks', perkId)).join(', ') || undefined}
            />
            <Action
              size="small"
              op="roster.recruit"
              input={{ vesselId: id }}
              price={isWaiting(id) ? null : cost}
              onDone={() => toast(`${catalogue.name('vessels', id)} has joined the guild.`)}
            >
              {isWaiting(id) ? 'Take in' : 'Hire'}
            </Action>
          </article>
        ))}
      </div>
    </>
  );
}

export function Roster() {
  const { roster, lineup } = useGuild();
  const catalogue = useCatalogue();
  const stats = useStats();
  const isFielded = (id: string) => lineup.some(({ vesselId }) => vesselId === id);
  const vessels = roster.toSorted((one, other) => Number(isFielded(other.vesselId)) - Number(isFielded(one.vesselId)));
  return (
    <div className="page">
      <div className="row">
        <h1 className="grow">Roster</h1>
        <span className="muted">
          {roster.length} of {catalogue.settings.rosterSize}
        </span>
      </div>
      <div className="tiles">
        {vessels.map(({ vesselId, equippedRelicId, away }) => (
          <Link
            key={vesselId}
            href={`/vessel/${vesselId}`}
            className="tile"
            style={{ color: rarityColor(catalogue.entry('vessels', vesselId)?.rarity) }}
          >
            {(away || isFielded(vesselId)) && <span className="ribbon">{away ? 'Marching' : 'Team'}</span>}
            <Figure vesselId={vesselId} relicId={equippedRelicId} size={104} />
            <h3>{catalogue.name('vessels', vesselId)}</h3>
            <small className={equippedRelicId ? 'muted' : 'lacking'}>
              {equippedRelicId ? catalogue.name('relics', equippedRelicId) : 'Needs a relic'}
            </small>
            <Power value={stats?.units.find((unit) => unit.vesselId === vesselId)?.power} />
          </Link>
        ))}
      </div>
      <Recruits />
    </div>
  );
}
