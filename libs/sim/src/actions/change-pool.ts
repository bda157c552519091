import type { Action } from '#content';
import type { Battle } from '../core/battle.js';
import type { Value } from '../core/cue.js';
import { poolOf, setPool } from '../core/pools.js';
import { On, raise } from '../core/triggers.js';
import type { Unit } from '../core/unit.js';
import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import type { Compiler } from '../rules/compiler.js';
import type { CompileAction } from './action.js';

type PoolChange = Pick<Extract<Action, { type: 'change_pool' }>, 'pool' | 'operation'>;

/** The share of a change that gets past the target's reduction attribute. */
export function compileStrength(reducedBy: string | undefined, compiler: Compiler): Value {
  if (reducedBy === undefined) return () => 1;
  const slot = compiler.rules.attributes.slot(reducedBy);
  return ({ target }) => 1 - Math.min(1, target.stats[slot]!);
}

/** A change. It gives how far the pool moved. */
export function alterPool(
  battle: Battle,
  { source, target, cause }: { source: Unit; target: Unit; cause: string },
  { pool, operation }: PoolChange,
  operand: number,
  strength = 1,
): number {
  if (!target.alive) return 0;
  const { log } = battle;
  const before = poolOf(battle, target, pool);
  const change = operation === 'add' ? operand : before * (operand - 1);
  setPool(battle, target, pool, operation === 'set' ? operand : before + (strength && change * strength));
  const moved = poolOf(battle, target, pool) - before;
  log.write(EventCode.change, target.index, source.index, log.name(cause), log.name(pool), hundredths(moved));
  if (pool === 'health' && moved < 0) target.lastAttacker = source;
  if (pool === 'health' && moved > 0) raise(battle, target, On.was_healed, source, moved);
  return moved;
}

export const changePool: CompileAction<'change_pool'> = (action, compiler) => {
  const operandOf = compiler.value(action.value);
  const strengthOf = compileStrength(action.reducedBy, compiler);
  return (cue) => {
    const { battle, self: source, target } = cue;
    const operand = operandOf(cue);
    const strength = strengthOf(cue);
    battle.change(target, () =>
      alterPool(battle, { source, target, cause: compiler.cause }, action, operand, strength),
    );
  };
};
