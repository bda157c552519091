import { aimAt, type Aim } from '../abilities/aim.js';
import { checkActivation } from '../abilities/checks.js';
import type { AbilitySlot } from '../core/ability-slot.js';
import type { Clock } from '../lifecycle/clock.js';
import type { Side } from '../core/fair-queue.js';
import type { Unit } from '../core/unit.js';
import { TEAMS } from '../log/events.js';
import type { RealtimeBattle } from '../realtime/clock.js';
import { playAiTurn } from '../tactics/ai.js';
import type { TacticsBattle } from '../tactics/clock.js';
import { checkAttack, checkDoor, checkWalk, movePoints } from '../tactics/orders.js';
import { Routes } from '../tactics/routes.js';
import { refuse, type LiveCommand, type Refusal } from './commands.js';

/** Carries out a command that has passed its checks. */
export type Execute = () => void;

const unless = (check: Refusal | undefined, execute: Execute): Execute => (check ? refuse(check) : execute);

const spellOf = (clock: Clock, side: Side, id: string) =>
  clock.guildmasters[side]?.unit.abilities.find(({ rule }) => rule.id === id) ?? refuse('unknown_spell');

function validateCast(clock: TacticsBattle, slot: AbilitySlot, aim: Aim): Execute {
  const context = aimAt(clock.battle, slot, aim);
  return unless(checkActivation(clock.battle, slot, context), () => clock.cast(slot, context!));
}

function validateMove(clock: TacticsBattle, unit: Unit, x: number, y: number): Execute {
  const { battle } = clock;
  const check = checkWalk(battle, unit);
  if (check) refuse(check);
  const end = Number.isInteger(x) && Number.isInteger(y) ? battle.field!.floorAt(x, y) : undefined;
  const routes = new Routes(battle, unit);
  routes.search(movePoints(battle, unit));
  return end !== undefined && routes.stepsTo(end) > 0 ? () => clock.walk(unit, routes.pathTo(end)) : refuse('path');
}

/** Throws for a command that fails a check. It alters nothing. */
export function validateTurnCommand(clock: TacticsBattle, side: Side, command: LiveCommand): Execute {
  const { battle } = clock;
  if (side !== clock.active) refuse('turn');
  if (command.type === 'end_turn') return () => clock.endTurn();
  if (command.type === 'auto_turn') return () => playAiTurn(clock);
  if (command.type === 'spell') return validateCast(clock, spellOf(clock, side, command.abilityId), command);
  if (!('unit' in command)) refuse('command');

  const unit = battle.units[command.unit];
  if (unit?.side !== side || unit.isGuildmaster || unit.relic.object) refuse('unit');
  if (command.type === 'move') return validateMove(clock, unit, command.x, command.y);
  if (command.type === 'ability') {
    const slots = unit.abilities.filter(({ rule }) => rule.id === command.abilityId && rule.trigger === 0);
    // Two items may give the same ability, each with its own uses.
    const slot = slots.find(({ readyAt }) => readyAt <= battle.now) ?? slots[0];
    return validateCast(clock, slot ?? refuse('unknown_ability'), command);
  }
  const target = battle.units[command.target];
  if (command.type === 'attack') return unless(checkAttack(battle, unit, target), () => clock.attack(unit, target!));
  if (command.type === 'door') return unless(checkDoor(battle, unit, target), () => clock.useDoor(unit, target!));
  return refuse('command');
}

/** Whether a spell is already ordered for the next tick. */
export const isOrdered = ({ commands, battle }: RealtimeBattle, side: Side, id: string): boolean =>
  commands.some(({ team, abilityId, tick }) => team === TEAMS[side] && abilityId === id && tick <= battle.now + 1);

/** The same in real time, where a spell is cast in the next tick. */
export function validateRealtimeCommand(clock: RealtimeBattle, side: Side, command: LiveCommand): Execute {
  const { battle } = clock;
  if (command.type !== 'spell') refuse('clock');
  const { abilityId, target, x, y } = command;
  const slot = spellOf(clock, side, abilityId);
  const check = isOrdered(clock, side, abilityId)
    ? 'cooldown'
    : checkActivation(battle, slot, aimAt(battle, slot, command));
  return unless(check, () => clock.command({ tick: battle.now + 1, team: TEAMS[side], abilityId, target, x, y }));
}
