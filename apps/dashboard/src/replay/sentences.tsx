// A sentence for every kind of event. A kind without one does not compile, and none may give nothing.
import { createElement, Fragment, type ReactElement, type ReactNode } from 'react';
import { type BattleEvent, STATUS } from '#client';
import { HEAL_COLOR } from '#render';
import { amountOf, Damage, type Recording, Team, UnitName } from './words.js';

type Sentences = { [Type in BattleEvent['type']]: (event: Extract<BattleEvent, { type: Type }>) => ReactElement };

/** These come many times a second, and the arena shows them better. The feed lists them on request. */
const ROUTINE = new Set<BattleEvent['type']>([
  'spawn',
  'move',
  'step',
  'attack',
  'health',
  'max_health',
  'resource',
  'max_resource',
  'pool',
  'stacks',
  'status',
  'surface',
  'cloud',
  'element',
]);

export const isRoutine = (event: BattleEvent) =>
  ROUTINE.has(event.type) ||
  (event.type === 'heal' && event.cause === 'regeneration') ||
  (event.type === 'effect' && event.tick === 0 && event.durationTicks < 0);

const MISSES: Record<string, string> = {
  miss: 'misses',
  dodge: 'is dodged by',
  block: 'is blocked by',
  cancel: 'is thwarted in hitting',
  immune: 'cannot harm',
};

/** Joins the words of a template and the elements between them. */
const say = (words: TemplateStringsArray, ...parts: ReactNode[]) =>
  createElement(Fragment, null, ...words.flatMap((word, place) => [word, parts[place]]));

const bold = (text: ReactNode) => <b>{text}</b>;
const gained = (amount: number) => <b style={{ color: HEAL_COLOR }}>{amountOf(amount)}</b>;
const at = ({ x, y }: { x: number; y: number }) => `(${x}, ${y})`;
const inWords = (name: string) => name.replace(/[A-Z]/g, ' $&').replaceAll('_', ' ').toLowerCase();

function statusOf(flags: number): string {
  const held = Object.entries(STATUS).flatMap(([name, bit]) => (flags & bit ? inWords(name) : []));
  return held.join(', ') || 'free';
}

export function sentencesOf(recording: Recording): (event: BattleEvent) => ReactElement {
  const { scene } = recording;
  const who = (unit: number) => <UnitName scene={scene} unit={unit} />;
  const team = (name: string) => <Team recording={recording} team={name} />;
  const ability = (id: string) => scene.name(id, 'abilities');
  const effect = (id: string) => scene.name(id, 'effects');
  const pool = (id: string) => scene.name(id, 'pools');
  const whom = ({ unit, source }: { unit: number; source: number }) => (unit === source ? 'itself' : who(unit));
  const aimed = ({ unit, target }: { unit: number; target: number }) =>
    unit !== target && target >= 0 && say` at ${who(target)}`;
  const by = ({ cause, source }: { cause: string; source: number }) =>
    cause !== scene.log.units[source]?.relicId &&
    ` (${scene.name(cause, 'abilities', 'effects', 'surfaces', 'relics')})`;
  const covers = (id: string, cell: { x: number; y: number; magic: string }, layer: string) =>
    id
      ? say`${scene.name(id, 'surfaces')}${cell.magic !== 'neutral' && `, ${cell.magic},`} covers ${at(cell)}`
      : say`The ${layer} at ${at(cell)} is gone`;

  const sentences: Sentences = {
    damage(it) {
      const damage = <Damage scene={scene} type={it.channel} amount={it.amount} />;
      if (it.source === it.unit) return say`${who(it.unit)} takes ${damage}${by(it)}`;
      return say`${who(it.source)} ${it.critical ? 'crits' : 'hits'} ${who(it.unit)} for ${damage}${by(it)}`;
    },
    miss: (it) => say`${who(it.source)} ${MISSES[it.outcome] ?? it.outcome} ${whom(it)}`,
    heal: (it) => say`${who(it.source)} heals ${whom(it)} for ${gained(it.amount)}${by(it)}`,
    change: (it) =>
      say`${who(it.unit)} ${it.amount < 0 ? 'loses' : 'gains'} ${bold(amountOf(Math.abs(it.amount)))} ${pool(it.pool)}${by(it)}`,
    shield: (it) => say`${who(it.source)} shields ${whom(it)} for ${bold(amountOf(it.amount))} (${effect(it.effect)})`,
    absorb: (it) => say`${effect(it.effect)} on ${who(it.unit)} absorbs ${bold(amountOf(it.amount))}`,
    overkill: (it) => say`${amountOf(it.amount)} of the damage to ${who(it.unit)} is overkill`,
    bounce: (it) => say`${ability(it.cause)} jumps from ${who(it.source)} to ${who(it.unit)}`,
    cast_start: (it) => say`${who(it.unit)} begins ${ability(it.ability)}${aimed(it)}`,
    cast: (it) => say`${who(it.unit)} casts ${ability(it.ability)}${aimed(it)}`,
    interrupt: (it) => say`${ability(it.ability)} of ${who(it.unit)} is interrupted (${inWords(it.check)})`,
    refusal: (it) => say`${ability(it.ability)} of ${who(it.unit)} is refused (${inWords(it.check)})`,
    effect: (it) => say`${who(it.unit)} gains ${effect(it.effect)}${it.stacks > 1 && ` ×${it.stacks}`}`,
    effect_end: (it) =>
      say`${effect(it.effect)} on ${who(it.unit)} ${it.reason === 'expired' ? 'ends' : `is ${it.reason}`}`,
    immune: (it) => say`${who(it.unit)} is immune to ${effect(it.effect)}`,
    displace: (it) => say`${who(it.source)} throws ${whom(it)}`,
    teleport: (it) => say`${who(it.unit)} teleports`,
    form: (it) => say`${who(it.unit)} now fights as ${scene.name(it.relic, 'relics')}`,
    side: (it) => bold(say`${who(it.unit)} now fights for ${team(it.team)}`),
    door: (it) => say`${who(it.source)} ${it.open ? 'opens' : 'closes'} ${who(it.unit)}`,
    explosion: (it) => say`An explosion at ${at(it)}`,
    appear: (it) => say`${who(it.unit)} appears`,
    summon: (it) => say`${who(it.source)} summons ${who(it.unit)}${by(it)}`,
    dismiss: (it) => say`${who(it.unit)} leaves`,
    death: (it) => bold(say`${who(it.unit)} ${scene.log.units[it.unit]?.object ? 'is destroyed' : 'falls'}`),
    revive: (it) => bold(say`${who(it.unit)} rises${by(it)}`),
    wave: (it) => bold(say`Wave ${it.wave} joins ${team(it.team)}`),
    trait: (it) => say`${team(it.team)} has ${scene.name(it.trait, 'traits')} ×${it.count}`,
    turn: (it) => bold(say`Round ${it.round}: ${team(it.team)}`),
    surrender: (it) => bold(say`${team(it.team)} gives up`),
    overtime: () => bold('Overtime: damage begins to rise'),
    spawn: (it) => say`${who(it.unit)} stands at ${at(it)}, with ${amountOf(it.health)} health`,
    move: (it) => say`${who(it.unit)} ${it.vx || it.vy ? 'moves on from' : 'stops at'} ${at(it)}`,
    step: (it) => say`${who(it.unit)} steps to ${at(it)}`,
    attack: (it) => say`${who(it.unit)} attacks ${who(it.target)}`,
    health: (it) => say`${who(it.unit)} has ${amountOf(it.health)} health`,
    max_health: (it) => say`${who(it.unit)} can have ${amountOf(it.maxHealth)} health`,
    resource: (it) => say`${who(it.unit)} has ${amountOf(it.resource)} resource`,
    max_resource: (it) => say`${who(it.unit)} can have ${amountOf(it.maxResource)} resource`,
    pool: (it) => say`${who(it.unit)} has ${amountOf(it.value)} of ${amountOf(it.max)} ${pool(it.pool)}`,
    stacks: (it) => say`${effect(it.effect)} on ${who(it.unit)} is at ×${it.stacks}`,
    status: (it) => say`${who(it.unit)}: ${statusOf(it.flags)}`,
    surface: (it) => covers(it.surface, it, 'surface'),
    cloud: (it) => covers(it.cloud, it, 'cloud'),
    element: (it) => say`${scene.name(it.element, 'elements')} runs through ${at(it)}`,
  };
  return (event) => sentences[event.type](event as never);
}
