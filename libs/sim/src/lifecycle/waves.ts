import type { FrozenTeam, FrozenUnit } from '../input.js';
import { EventCode, TEAMS } from '../log/events.js';
import { Compiler } from '../rules/compiler.js';
import { addUnit, spawn } from './arrivals.js';
import type { Battle } from '../core/battle.js';
import { BattleContext, type Condition } from '../core/context.js';
import type { Side } from '../core/fair-queue.js';
import { NEVER, toTicks } from '../core/time.js';

interface Wave {
  number: number;
  units: FrozenUnit[];
  dueAt: number;
  when: Condition | undefined;
}

export const isDefeated = (battle: Battle, side: Side): boolean =>
  battle.living[side].length + battle.teams[side].reviving === 0;

/** One team's reinforcements that are still to come. */
export class Waves {
  private waiting: Wave[];

  constructor(
    private readonly battle: Battle,
    private readonly side: Side,
    { waves = [] }: FrozenTeam,
  ) {
    this.waiting = waves.map(({ units, time, when }, place) => ({
      number: place + 1,
      units,
      dueAt: time === undefined ? NEVER : toTicks(time),
      when: new Compiler(battle.rules, `wave ${place + 1}`).condition(when),
    }));
  }

  get isOver(): boolean {
    return this.waiting.length === 0;
  }

  /** A reaction. */
  sendDue(): void {
    const { battle, side, waiting } = this;
    const leader = battle.teams[side].members[0]!;
    const due = waiting.filter(
      ({ dueAt, when }) => battle.now >= dueAt || when?.(new BattleContext(battle, leader, leader)),
    );
    if (due.length === 0 && waiting[0] && isDefeated(battle, side)) due.push(waiting[0]);
    if (due.length === 0) return;
    this.waiting = waiting.filter((wave) => !due.includes(wave));
    battle.acting = side;
    for (const wave of due) battle.reinforce(() => this.arrive(wave));
  }

  private arrive({ number, units }: Wave): void {
    const { battle, side } = this;
    const { log, space } = battle;
    log.write(EventCode.wave, log.name(TEAMS[side]), number);
    for (const spec of units) {
      const start = space.startOf(side, spec);
      const spot = space.roomAt(battle, start, start);
      if (!spot) return;
      const unit = addUnit(battle, side, spec, spot);
      unit.wave = number;
      spawn(battle, unit);
    }
  }
}
