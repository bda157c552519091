import type { UnitExpectation } from '#content';
import {
  type BattleResult,
  type LoggedUnit,
  reportOf,
  TICKS_PER_SECOND,
  type UnitInspection,
  unpackEvents,
} from '#sim';

type Measure = Exclude<keyof UnitExpectation, 'team' | 'relicId' | 'unit'>;

/** What one unit came to in one battle, under the names by which a scenario expects it. */
export type UnitFigures = LoggedUnit & {
  [M in Measure]: NonNullable<UnitExpectation[M]> extends infer Expected
    ? string extends keyof Expected
      ? Map<string, number>
      : number
    : never;
};

const sum = (amounts: Record<string, number>) => Object.values(amounts).reduce((total, amount) => total + amount, 0);

/** The figures of every unit of a battle, in the order of its log. Only an inspected battle has attributes. */
export function figuresOf({ report, log }: BattleResult, inspected: UnitInspection[]): UnitFigures[] {
  const byCause = reportOf(log, 'cause');
  const units = report.map((unit, index): UnitFigures => ({
    ...unit,
    count: 0,
    survivors: 0,
    deaths: 0,
    health: 0,
    damageDealt: sum(unit.damageDealt),
    damageTaken: sum(unit.damageTaken),
    controlledSeconds: unit.controlledTicks / TICKS_PER_SECOND,
    casts: new Map(),
    effectsReceived: new Map(Object.entries(unit.effectsReceived)),
    damageWith: new Map(Object.entries(byCause[index]!.damageDealt)),
    attributes: new Map(inspected[index]?.attributes.map(({ id, value }) => [id, value])),
  }));
  for (const event of unpackEvents(log)) {
    if (!('unit' in event)) continue;
    const unit = units[event.unit]!;
    if ('health' in event) unit.health = Math.max(0, event.health);
    if (event.type === 'spawn') Object.assign(unit, { count: 1, survivors: 1 });
    else if (event.type === 'death') Object.assign(unit, { survivors: 0, health: 0, deaths: unit.deaths + 1 });
    else if (event.type === 'revive') unit.survivors = 1;
    else if (event.type === 'dismiss') Object.assign(unit, { survivors: 0, health: 0 });
    else if (event.type === 'cast') unit.casts.set(event.ability, (unit.casts.get(event.ability) ?? 0) + 1);
  }
  return units;
}
