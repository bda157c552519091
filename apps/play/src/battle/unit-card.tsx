import type { BattleScene } from '#render';
import { formatNumber, useCatalogue } from '../game/index.js';
import { Art } from '../parts/index.js';
import type { Unit } from './match.js';

/** The selected unit's health, points and effects. */
export function UnitCard({ scene, unit }: { scene: BattleScene; unit: Unit }) {
  const catalogue = useCatalogue();
  const { health, maxHealth, resource, maxResource, pools, effects } = unit;
  const resourceName = catalogue.entry('relics', unit.relicId)?.resource?.name ?? 'Resource';
  const gauges: [string, number, number][] = [
    ['Health', Math.ceil(health), Math.ceil(maxHealth)],
    ...Object.entries(pools).map(([id, { value, max }]): [string, number, number] => [poolName(scene, id), value, max]),
    [resourceName, Math.floor(resource), maxResource],
  ];
  return (
    <div className="battle-card">
      <Art asset={`relic:${unit.relicId}`} size={52} />
      <div className="grow">
        <h3 style={{ color: scene.teamColor(unit.team) }}>{scene.unitName(unit.unit)}</h3>
        <p className="battle-gauges">
          {gauges.map(
            ([name, value, max]) =>
              max > 0 && (
                <span key={name}>
                  {name} <b>{formatNumber(value)}</b>/{formatNumber(max)}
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

const USUAL_POOLS: Record<string, string> = { action_points: 'Actions', move_points: 'Steps' };

export const poolName = (scene: BattleScene, id: string): string =>
  scene.legend.names[`pools.${id}`]?.replace(id, '') || (USUAL_POOLS[id] ?? scene.name(id));
