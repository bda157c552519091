import { useState } from 'react';
import { Link } from 'wouter';
import { toast, useCatalogue, useChange, useGuild, useStats } from '../../game/index.js';
import { Button, Figure, Power } from '../../parts/index.js';
import { describeGrants } from '../common/asset-summary.js';
import { Command } from './command.js';
import { Field, type Place } from './field.js';

/** From the middle outward, so that newcomers stand beside the others. */
const ROWS = [0, 2, -2, 4, -4, 1, -1, 3, -3, 5, -5];
const isSameSpot = (one: Omit<Place, 'vesselId'>, other: Place) => one.x === other.x && one.y === other.y;

function Traits() {
  const catalogue = useCatalogue();
  return useStats()?.traits.map(({ id, count }) => {
    const tier = catalogue.entry('traits', id)?.tiers.findLast((one) => one.count <= count);
    return (
      <p key={id} className="card">
        <b className="highlight">
          {catalogue.name('traits', id)} ×{count}
        </b>{' '}
        <small className="muted">{describeGrants(catalogue, tier ?? {})}</small>
      </p>
    );
  });
}

export function Formation() {
  const { roster, lineup } = useGuild();
  const catalogue = useCatalogue();
  const { change } = useChange();
  const [selectedId, select] = useState<string>();
  const [unsaved, setUnsaved] = useState<Place[]>();
  const { lineupSize } = catalogue.settings;

  function withNewcomer(places: Place[], vesselId: string): Place[] {
    const relicId = roster.find((vessel) => vessel.vesselId === vesselId)?.equippedRelicId;
    const x = catalogue.entry('relics', relicId)?.attack.kind === 'melee' ? 2 : 5;
    const y = ROWS.find((row) => !places.some((place) => isSameSpot({ x, y: row }, place))) ?? 0;
    return [...places, { vesselId, x, y }];
  }

  const stored = lineup.reduce<Place[]>(
    (places, { vesselId, x, y }) =>
      x === undefined || y === undefined ? withNewcomer(places, vesselId) : [...places, { vesselId, x, y }],
    [],
  );
  const places = unsaved ?? stored;
  const selected = places.find(({ vesselId }) => vesselId === selectedId);

  /** One at a time, since changes that are under way together may be applied in any order. */
  async function save(next: Place[]) {
    if (unsaved) return;
    setUnsaved(next);
    await change('roster.setLineup', { lineup: next });
    setUnsaved(undefined);
  }

  function move(to: Place) {
    const from = places.find(({ vesselId }) => vesselId === to.vesselId)!;
    const swapped = (place: Place) => (isSameSpot(to, place) ? { ...from, vesselId: place.vesselId } : place);
    void save(places.map((place) => (place === from ? to : swapped(place))));
  }

  function field(vesselId: string) {
    if (places.length < lineupSize) void save(withNewcomer(places, vesselId));
    else if (selected) void save(places.map((place) => (place === selected ? { ...place, vesselId } : place)));
    else return toast('The team is full. First tap the vessel that should make room.', 'bad');
    select(vesselId);
  }

  const bench = roster.filter(
    ({ vesselId, retired }) => !retired && !places.some((place) => place.vesselId === vesselId),
  );
  return (
    <div className="page">
      <div className="columns">
        <section className="stack">
          <div className="row">
            <h2 className="grow">
              Team{' '}
              <span className="muted">
                {places.length}/{lineupSize}
              </span>
            </h2>
            <Power value={useStats()?.power} />
          </div>
          <Field places={places} selectedId={selectedId} onSelect={select} onMove={move} />
          <div className="row">
            <small className="muted grow">Drag a vessel, or tap it and then the ground. Each move is saved.</small>
            <Button
              size="small"
              disabled={!selected || places.length < 2}
              onClick={() => void save(places.filter((place) => place !== selected))}
            >
              To the bench
            </Button>
          </div>
        </section>
        <section className="stack">
          {bench.length > 0 && <h2>Bench</h2>}
          <div className="row wrap">
            {bench.map(({ vesselId, equippedRelicId, away }) => {
              const face = (
                <>
                  <Figure vesselId={vesselId} relicId={equippedRelicId} size={64} />
                  <b>{catalogue.name('vessels', vesselId)}</b>
                  {(away || !equippedRelicId) && (
                    <small className="lacking">{away ? 'Marching' : 'Needs a relic'}</small>
                  )}
                </>
              );
              return equippedRelicId ? (
                <button key={vesselId} type="button" className="card benched" onClick={() => field(vesselId)}>
                  {face}
                </button>
              ) : (
                <Link key={vesselId} href={`/vessel/${vesselId}`} className="card benched">
                  {face}
                </Link>
              );
            })}
          </div>
          <Traits />
          <Command />
        </section>
      </div>
    </div>
  );
}
