import { CONTROLLED } from './core/flags.js';
import { unpackEvents } from './log/codec.js';
import type { BattleEvent, LoggedUnit, PackedLog } from './log/events.js';

/** The channel under which the report shows health that was taken directly, past every pipeline. */
const DIRECT = 'direct';

export interface UnitReport extends LoggedUnit {
  /** By channel, with what shields absorbed, and without overkill. */
  damageDealt: Record<string, number>;
  damageTaken: Record<string, number>;
  /** What its killing blows dealt beyond the health that was left. */
  overkill: number;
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
  /** Null if it lived to the end, was revived, or left as a summon does. */
  diedAtTick: number | null;
}

type Sums = Map<string, number>;
const add = (sums: Sums, name: string, amount: number) => sums.set(name, (sums.get(name) ?? 0) + amount);

/** Sums are kept in whole hundredths, so that they are exact. */
const exact = (amount: number) => Math.round(amount * 100);

const isFighter = ({ team, object }: LoggedUnit) => team !== 'neutral' && !object;

class Tally {
  constructor(readonly unit: LoggedUnit) {}

  dealtToEnemies = 0;
  dealt: Sums = new Map();
  taken: Sums = new Map();
  effects: Sums = new Map();
  /** The hits that it has taken, the latest last. */
  hits: { source: Tally; channel: string; amount: number }[] = [];
  overkill = 0;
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

  hurt(source: Tally, channel: string, amount: number): void {
    add(this.taken, channel, amount);
    add(source.dealt, channel, amount);
    if (isFighter(this.unit) && this.unit.team !== source.unit.team) source.dealtToEnemies += amount;
    if (amount > 0) this.hits.push({ source, channel, amount });
  }

  heal(source: Tally, amount: number): void {
    this.healingReceived += amount;
    source.healingDone += amount;
  }

  /** Takes what went past its last health out of the latest hits. */
  setOverkillApart(overkill: number): void {
    for (let left = overkill, hit; left > 0 && (hit = this.hits.pop()); left -= hit.amount) {
      const wasted = Math.min(left, hit.amount);
      this.hurt(hit.source, hit.channel, -wasted);
      hit.source.overkill += wasted;
    }
  }
}

function count(tallies: readonly Tally[], event: BattleEvent & { unit: number }, by: 'channel' | 'cause'): void {
  const unit = tallies[event.unit]!;
  const source = 'source' in event ? tallies[event.source]! : unit;
  const amount = 'amount' in event ? exact(event.amount) : 0;
  switch (event.type) {
    case 'damage':
      return unit.hurt(source, event[by], amount);
    case 'heal':
      return unit.heal(source, amount);
    case 'change':
      if (event.pool !== 'health') return;
      return amount < 0 ? unit.hurt(source, by === 'cause' ? event.cause : DIRECT, -amount) : unit.heal(source, amount);
    case 'overkill':
      return unit.setOverkillApart(amount);
    case 'death':
      unit.diedAtTick = event.tick;
      if (event.killer !== event.unit) tallies[event.killer]!.kills++;
      return unit.setControlled(event.tick, false);
    case 'dismiss':
      return unit.setControlled(event.tick, false);
    case 'revive':
      unit.diedAtTick = null;
      return unit.heal(source, exact(event.health));
    case 'shield':
      return void (source.shieldsGiven += amount);
    case 'absorb':
      return void (unit.absorbed += amount);
    case 'effect':
      return void add(unit.effects, event.effect, 1);
    case 'status':
      return unit.setControlled(event.tick, (event.flags & CONTROLLED) !== 0);
    default:
      return;
  }
}

function talliesOf(log: PackedLog, by: 'channel' | 'cause'): Tally[] {
  const tallies = log.header.units.map((unit) => new Tally(unit));
  for (const event of unpackEvents(log)) if ('unit' in event) count(tallies, event, by);
  return tallies;
}

/** The damage that each side dealt to the other's units, rounded down. It counts as `damageDealt` does. */
export function damageBySide(log: PackedLog): { a: number; b: number } {
  const hundredths = { a: 0, b: 0, neutral: 0 };
  for (const { unit, dealtToEnemies } of talliesOf(log, 'channel')) hundredths[unit.team] += dealtToEnemies;
  return { a: Math.floor(hundredths.a / 100), b: Math.floor(hundredths.b / 100) };
}

/**
 * What each unit did and suffered, in the log's order of units. It is read from the log, so the two always agree.
 * `by` says what damage is summed by.
 */
export function reportOf(log: PackedLog, by: 'channel' | 'cause' = 'channel'): UnitReport[] {
  const { units, ticks } = log.header;
  const tallies = talliesOf(log, by);
  const amounts = (sums: Sums) => Object.fromEntries(Array.from(sums, ([name, sum]) => [name, sum / 100]));
  return tallies.map((tally, index) => {
    tally.setControlled(ticks, false);
    return {
      ...units[index]!,
      damageDealt: amounts(tally.dealt),
      damageTaken: amounts(tally.taken),
      overkill: tally.overkill / 100,
      healingDone: tally.healingDone / 100,
      healingReceived: tally.healingReceived / 100,
      shieldsGiven: tally.shieldsGiven / 100,
      damageAbsorbed: tally.absorbed / 100,
      controlledTicks: tally.controlledTicks,
      kills: tally.kills,
      effectsReceived: Object.fromEntries(tally.effects),
      diedAtTick: tally.diedAtTick,
    };
  });
}
