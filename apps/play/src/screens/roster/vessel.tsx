import { Redirect } from 'wouter';
import { useCatalogue, useGuild, useStats } from '../../game/index.js';
import { Confirm, Figure, Power } from '../../parts/index.js';
import { Hero } from '../common/hero.js';
import { Gear } from './gear.js';
import { StatList, Tooltips } from './stats.js';
import { Perks, Ranks } from './training.js';

export function Vessel({ vesselId }: { vesselId: string }) {
  const { roster, lineup } = useGuild();
  const catalogue = useCatalogue();
  const unit = useStats()?.units.find((one) => one.vesselId === vesselId);
  const vessel = roster.find((one) => one.vesselId === vesselId);
  if (!vessel) return <Redirect to="/roster" replace />;
  const name = catalogue.name('vessels', vesselId);
  const tooltips = [...(unit?.abilities ?? []), ...(unit?.passives ?? [])];
  return (
    <div className="page">
      <Hero title={name} text={catalogue.entry('vessels', vesselId)?.description} seed={vesselId} backTo="/roster">
        <div className="troop">
          <Figure vesselId={vesselId} relicId={vessel.equippedRelicId} size={150} />
        </div>
        <Power value={unit?.power} />
      </Hero>
      {vessel.away && <p className="notice">{name} is on a march, and can be changed again at home.</p>}
      <div className="columns">
        <section className="stack">
          <Gear vessel={vessel} />
          <Ranks vessel={vessel} />
        </section>
        <section className="stack">
          {unit && <h2>In battle</h2>}
          {unit && <StatList unit={unit} />}
          <Tooltips tooltips={tooltips} />
          <Perks vessel={vessel} />
          {!vessel.away && !lineup.some((slot) => slot.vesselId === vesselId) && (
            <Confirm label="Dismiss" op="roster.dismiss" input={{ vesselId }}>
              {name} leaves the guild. You keep the relic and the items, but taught perks are lost.
            </Confirm>
          )}
        </section>
      </div>
    </div>
  );
}
