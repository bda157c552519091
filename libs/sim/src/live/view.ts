import type { Magic } from '#content';
import type { Clock } from '../lifecycle/clock.js';
import type { Side } from '../core/fair-queue.js';
import { LOGGED_FLAGS } from '../core/flags.js';
import { NEVER } from '../core/time.js';
import { teamOf, type Unit } from '../core/unit.js';
import type { Stage, TeamName, UnitView, Winner } from '../log/events.js';
import { costsOf } from '../abilities/checks.js';
import { Stat } from '../core/attributes.js';
import { loggedUnit } from '../run.js';
import { LAYERS, type Layer } from '../surfaces/ground.js';

export interface LiveView extends Stage {
  side: TeamName;
  now: number;
  turn: number;
  /** Only in tactics. */
  round?: number;
  activeSide?: TeamName;
  winner?: Winner;
  /** `eventsSince` goes on from here. */
  cursor: number;
  units: UnitView[];
  /** Every surface and cloud. */
  surfaces: { x: number; y: number; layer: Layer; id: string; magic: Magic }[];
}

export const viewSurfaces = ({ battle: { ground } }: Clock): LiveView['surfaces'] =>
  LAYERS.flatMap((layer) =>
    Array.from(ground?.patches[layer] ?? [], ([cell, { rule, magic }]) => ({
      ...ground!.field.pointOf(cell),
      layer,
      id: rule.entry.id,
      magic,
    })),
  );

const rounded = (value: number) => Math.round(value * 100) / 100 + 0;

export function viewUnit({ battle }: Clock, side: Side, unit: Unit): UnitView {
  const { stats, pools } = unit;
  const { now, rules } = battle;
  const own = unit.side === side && !unit.isNeutral ? unit.abilities.filter(({ rule }) => !rule.trigger) : [];
  return {
    unit: unit.index,
    ...loggedUnit(unit),
    team: teamOf(unit),
    alive: unit.alive,
    x: rounded(unit.x),
    y: rounded(unit.y),
    size: rounded(stats[Stat.size]!),
    health: rounded(unit.health),
    maxHealth: rounded(unit.maxHealth),
    resource: rounded(unit.resource),
    maxResource: rounded(stats[Stat.max_resource]!),
    pools: Object.fromEntries(
      pools.map(({ value, max }, place) => [rules.pools.all[place]!.id, { value: rounded(value), max: rounded(max) }]),
    ),
    flags: unit.flags & LOGGED_FLAGS,
    ...(unit.relic.object?.door && { open: unit.isOpen }),
    effects: (unit.alive ? unit.effects : []).map((effect) => ({
      effect: effect.rule.id,
      stacks: effect.stacks,
      ticksLeft: effect.ticksLeft(now),
    })),
    abilities: own.map((slot) => ({
      abilityId: slot.rule.id,
      costs: costsOf(battle, slot),
      readyInTicks: slot.usesLeft > 0 ? Math.max(0, slot.readyAt - now) : -1,
      usesLeft: slot.usesLeft > NEVER >> 1 ? null : slot.usesLeft,
    })),
  };
}
