import type { UnitExpectation } from '#content';
import { type BattleResult, type LoggedUnit, TICKS_PER_SECOND, unpackEvents } from '#sim';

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
const add = (sums: Map<string, number>, id: string, amount: number) => sums.set(id, (sums.get(id) ?? 0) + amount);

/** The figures of every unit of a battle, in the order of its log. */
export function figuresOf({ report, log }: BattleResult): UnitFigures[] {
  const units = report.map((unit): UnitFigures => ({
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
    damageWith: new Map(),
  }));
  for (const event of unpackEvents(log)) {
    if (!('unit' in event)) continue;
    const unit = units[event.unit]!;
    if ('health' in event) unit.health = Math.max(0, event.health);
    if (event.type === 'spawn') Object.assign(unit, { count: 1, survivors: 1 });
    else if (event.type === 'death') Object.assign(unit, { survivors: 0, health: 0, deaths: unit.deaths + 1 });
    else if (event.type === 'dismiss') Object.assign(unit, { survivors: 0, health: 0 });
    else if (event.type === 'revive') unit.survivors = 1;
    else if (event.type === 'cast') add(unit.casts, event.ability, 1);
    else if (event.type === 'damage') add(units[event.source]!.damageWith, event.cause, event.amount);
  }
  return units;
}
