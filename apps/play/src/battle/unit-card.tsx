import type { BattleScene } from '#render';
import { type Catalogue, formatNumber, humanize, useCatalogue } from '../game/index.js';
import { Art } from '../parts/index.js';
import type { Unit } from './match.js';

const USUAL_POOLS: Record<string, string> = { action_points: 'Actions', move_points: 'Steps' };

/** `health` and `resource` count as pools too, and a relic has its own word for its resource. */
export function poolName(catalogue: Catalogue, { relicId }: Unit, id: string): string {
  if (id === 'resource') return humanize(catalogue.entry('relics', relicId)?.resource?.name ?? id);
  const name = catalogue.entry('pools', id)?.name;
  return name && name !== id ? name : (USUAL_POOLS[id] ?? humanize(id));
}

/** The selected unit's health, points and effects. */
export function UnitCard({ scene, unit }: { scene: BattleScene; unit: Unit }) {
  const catalogue = useCatalogue();
  const { health, maxHealth, resource, maxResource, pools, effects } = unit;
  const gauges = {
    health: { value: Math.ceil(health), max: Math.ceil(maxHealth) },
    ...pools,
    resource: { value: Math.floor(resource), max: maxResource },
  };
  return (
    <div className="battle-card">
      <Art asset={`relic:${unit.relicId}`} size={52} />
      <div className="grow">
        <h3 style={{ color: scene.teamColor(unit.team) }}>{scene.unitName(unit.unit)}</h3>
        <p className="battle-gauges">
          {Object.entries(gauges).map(
            ([id, { value, max }]) =>
              max > 0 && (
                <span key={id}>
                  {poolName(catalogue, unit, id)} <b>{formatNumber(value)}</b>/{formatNumber(max)}
                </span>
              ),
          )}
          {effects.map(({ effect, stacks, ticksLeft }, place) => {
            const { polarity = '', description } = catalogue.entry('effects', effect) ?? {};
            return (
              (ticksLeft >= 0 || polarity === 'negative') && (
                <span key={place} className={polarity} title={description}>
                  {catalogue.name('effects', effect)}
                  {stacks > 1 && ` ×${stacks}`}
                </span>
              )
            );
          })}
        </p>
      </div>
    </div>
  );
}
