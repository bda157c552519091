import type { Trigger } from '#content';
import type { Battle } from './battle.js';
import type { Causes } from './task.js';
import type { Unit } from './unit.js';

export const On = {
  battle_start: 1 << 0,
  attack: 1 << 1,
  attacked: 1 << 2,
  attack_hit: 1 << 3,
  attack_missed: 1 << 4,
  was_hit: 1 << 5,
  was_missed: 1 << 6,
  damage_dealt: 1 << 7,
  damage_taken: 1 << 8,
  was_healed: 1 << 9,
  shield_broken: 1 << 10,
  cast: 1 << 11,
  controlled: 1 << 12,
  kill: 1 << 13,
  death: 1 << 14,
  ally_died: 1 << 15,
  after_attack: 1 << 16,
  after_attacked: 1 << 17,
  reload: 1 << 18,
  move: 1 << 19,
  enemy_moved: 1 << 20,
  round_start: 1 << 21,
  turn_start: 1 << 22,
  turn_end: 1 << 23,
  round_end: 1 << 24,
  battle_end: 1 << 25,
} as const satisfies Record<Trigger, number>;

/** Notes that a reaction is about to run, unless it has itself led to this trigger. So no reaction loops. */
function mayAnswer(battle: Battle, reaction: object, earlier: Causes | undefined): boolean {
  for (let cause = earlier; cause; cause = cause.earlier) if (cause.reaction === reaction) return false;
  battle.causes = { reaction, earlier };
  return true;
}

/** Lets a unit's effects, and then its abilities, answer any of some triggers. Call it from a reaction. */
export function answer(battle: Battle, unit: Unit, triggers: number, other: Unit, amount: number): void {
  if ((unit.listens & triggers) === 0 || !(unit.alive || triggers === On.death)) return;
  const { causes } = battle;
  const { effects } = unit;
  for (let place = 0; place < effects.length; place++) {
    const effect = effects[place]!;
    if ((effect.rule.listens & triggers) === 0) continue;
    const { listeners } = effect.rule;
    for (let nth = 0; nth < listeners.length; nth++) {
      const listener = listeners[nth]!;
      if (listener.trigger & triggers && mayAnswer(battle, listener, causes))
        listener.run(battle, effect, other, amount);
    }
  }
  const { abilities } = unit;
  for (let place = 0; place < abilities.length; place++) {
    const slot = abilities[place]!;
    const { rule } = slot;
    if (rule.trigger & triggers && mayAnswer(battle, rule, causes)) rule.onTrigger(battle, slot, other, amount);
  }
  battle.causes = causes;
}

interface Raised {
  unit: Unit;
  triggers: number;
  other: Unit;
  amount: number;
}

const answerRaised = (battle: Battle, { unit, triggers, other, amount }: Raised) =>
  answer(battle, unit, triggers, other, amount);

/** Tells a unit what happened to it; it answers in the next wave. During a change, only for the acting side. */
export function raise(battle: Battle, unit: Unit, triggers: number, other: Unit, amount = 0): void {
  if (unit.listens & triggers) battle.react(unit, answerRaised, { unit, triggers, other, amount });
}
