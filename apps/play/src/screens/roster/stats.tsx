import type { Input, Output } from '#client';
import { formatNumber, nameOf, useCatalogue, useRead, useStats } from '../../game/index.js';
import { Art } from '../../parts/index.js';

export type UnitStats = Output<'roster.stats'>['units'][number];

/** Of the core attributes, these are the better the lower they are. */
const LOWER_IS_BETTER = ['cooldown_duration', 'damage_taken', 'debuff_duration_received'];

const formatStat = (value: number) => formatNumber(value >= 100 ? Math.round(value) : value);

/** The attributes that the unit's relic sets or that something modifies. A pack has dozens more, all at their defaults. */
export function StatList({ unit }: { unit: UnitStats }) {
  const catalogue = useCatalogue();
  const own = Object.keys(catalogue.entry('relics', unit.relicId)?.attributes ?? {});
  const ids = new Set([...own, ...unit.modifiers.map(({ attributeId }) => attributeId)]);
  return (
    <dl className="card stats">
      {[...ids].map((id) => (
        <div key={id}>
          <dt>{catalogue.name('attributes', id)}</dt>
          <dd>{formatStat(unit.attributes[id] ?? 0)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** How a change that is not yet made would alter a vessel's numbers, as the server works them out. */
export function Preview({ vesselId, change }: { vesselId: string; change: Input<'roster.preview'> }) {
  const catalogue = useCatalogue();
  const ofVessel = (stats?: Output<'roster.stats'>) => stats?.units.find((unit) => unit.vesselId === vesselId);
  const before = ofVessel(useStats());
  const after = ofVessel(useRead('roster.preview', { vessels: [{ vesselId }], ...change }).data);
  if (!after) return null;
  const ids = Object.keys(before ? after.attributes : (catalogue.entry('relics', after.relicId)?.attributes ?? {}));
  const rows = [
    { id: '', name: 'Power', from: before?.power, to: after.power },
    ...ids.map((id) => ({
      id,
      name: catalogue.name('attributes', id),
      from: before?.attributes[id],
      to: after.attributes[id],
    })),
  ];
  return (
    <dl className="stats preview" aria-label="What would change">
      {rows.map(
        ({ id, name, from, to }) =>
          typeof to === 'number' &&
          formatStat(to) !== formatStat(from ?? 0) && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                {typeof from === 'number' && <span className="muted">{formatStat(from)} → </span>}
                <span className={to > (from ?? 0) === LOWER_IS_BETTER.includes(id) ? 'worse' : 'better'}>
                  {formatStat(to)}
                </span>
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}

export const Tooltips = ({
  tooltips,
}: {
  tooltips: { id: string; name: string; description?: string; cooldown?: number }[];
}) =>
  tooltips.map(({ id, name, description, cooldown }) => (
    <div key={id} className="card row">
      <Art asset={`ability:${id}`} size={40} />
      <div className="grow">
        <h3>
          {nameOf({ id, name })} {!!cooldown && <small className="muted">every {formatNumber(cooldown)} s</small>}
        </h3>
        <small className="muted">{description}</small>
      </div>
    </div>
  ));
