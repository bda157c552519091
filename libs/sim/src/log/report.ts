import { CONTROLLED } from '../core/flags.js';
import { EVENT_SIZES, EventCode, type LoggedUnit, type PackedLog } from './events.js';

export interface UnitReport extends LoggedUnit {
  /** By channel, with what shields absorbed. */
  damageDealt: Record<string, number>;
  damageTaken: Record<string, number>;
  /** Without what went past max health. */
  healingDone: number;
  healingReceived: number;
  shieldsGiven: number;
  damageAbsorbed: number;
  /** How long it was under any control effect. */
  controlledTicks: number;
  kills: number;
  /** How many times each effect landed on it. */
  effectsReceived: Record<string, number>;
  diedAtTick: number | null;
}

/** Sums by the number of a name in the log. */
type Sums = Map<number, number>;
const add = (sums: Sums, name: number, amount: number) => sums.set(name, (sums.get(name) ?? 0) + amount);

class Tally {
  dealt: Sums = new Map();
  taken: Sums = new Map();
  effects: Sums = new Map();
  healingDone = 0;
  healingReceived = 0;
  shieldsGiven = 0;
  absorbed = 0;
  controlledTicks = 0;
  controlledSince: number | undefined = undefined;
  kills = 0;
  diedAtTick: number | null = null;

  setControlled(tick: number, controlled: boolean): void {
    this.controlledTicks += tick - (this.controlledSince ?? tick);
    this.controlledSince = controlled ? tick : undefined;
  }
}

function tallyEvents({ header, words }: PackedLog): Tally[] {
  const tallies = header.units.map(() => new Tally());
  for (let at = 0; at < words.length; at += EVENT_SIZES[words[at]!]!) {
    const field = (place: number) => words[at + 2 + place]!;
    const code = words[at];
    const tick = words[at + 1]!;
    const unit = tallies[field(0)]!;
    if (code === EventCode.damage) {
      add(unit.taken, field(3), field(4));
      add(tallies[field(1)]!.dealt, field(3), field(4));
    } else if (code === EventCode.heal) {
      unit.healingReceived += field(3);
      tallies[field(1)]!.healingDone += field(3);
    } else if (code === EventCode.death) {
      unit.diedAtTick = tick;
      unit.setControlled(tick, false);
      if (field(1) !== field(0)) tallies[field(1)]!.kills++;
    } else if (code === EventCode.shield) tallies[field(1)]!.shieldsGiven += field(3);
    else if (code === EventCode.absorb) unit.absorbed += field(2);
    else if (code === EventCode.effect) add(unit.effects, field(2), 1);
    else if (code === EventCode.status) unit.setControlled(tick, (field(1) & CONTROLLED) !== 0);
  }
  for (const tally of tallies) tally.setControlled(header.ticks, false);
  return tallies;
}

/** What each unit did and suffered, in the log's order of units. It is read from the log, so the two always agree. */
export function reportOf(log: PackedLog): UnitReport[] {
  const byName = (sums: Sums, scale: number) =>
    Object.fromEntries(Array.from(sums, ([name, sum]) => [log.names[name]!, sum / scale]));
  return tallyEvents(log).map((tally, index) => ({
    ...log.header.units[index]!,
    damageDealt: byName(tally.dealt, 100),
    damageTaken: byName(tally.taken, 100),
    healingDone: tally.healingDone / 100,
    healingReceived: tally.healingReceived / 100,
    shieldsGiven: tally.shieldsGiven / 100,
    damageAbsorbed: tally.absorbed / 100,
    controlledTicks: tally.controlledTicks,
    kills: tally.kills,
    effectsReceived: byName(tally.effects, 1),
    diedAtTick: tally.diedAtTick,
  }));
}
