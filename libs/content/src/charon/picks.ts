import type { Trigger } from '../schema/triggers.js';

const table = <T>(meanings: Record<string, T>) =>
  new Map(Object.entries(meanings).map(([name, meaning]) => [name.toLowerCase(), meaning]));

export const ACTIVATIONS = table({ Self: 'self', Target: 'target', Ground: 'ground', Triggered: 'triggered' } as const);
export const SUBJECTS = table({ Self: 'self', Target: 'target', Impact: 'impact' } as const);
export const TIMES = table({
  Instant: 'now',
  Instance: 'now',
  Delayed: 'later',
  EveryDurationUnit: 'repeatedly',
} as const);
export const OPERATIONS = table({ Add: 'add', Multiply: 'multiply', Set: 'set' } as const);

export const TRIGGER_PICKS = table<Trigger>({
  BeginningOfBattle: 'battle_start',
  BeginningOfRound: 'round_start',
  BeginningOfTurn: 'turn_start',
  EndOfTurn: 'turn_end',
  EndOfRound: 'round_end',
  EndOfBattle: 'battle_end',
  Reload: 'reload',
  Move: 'move',
  BeforeAttack: 'attack',
  AfterAttack: 'after_attack',
  AttackHit: 'attack_hit',
  AttackMiss: 'attack_missed',
  BeforeWasAttacked: 'attacked',
  AfterWasAttacked: 'after_attacked',
  WasHit: 'was_hit',
  WasMissed: 'was_missed',
  WasHealed: 'was_healed',
});

/** The statuses under which a unit can do nothing. Any other is a mere tag. */
export const DISABLING = ['stunned', 'unconscious', 'stasis'];
