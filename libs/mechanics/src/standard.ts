import { applyEffect } from './actions/apply-effect.js';
import { changePool } from './actions/change-pool.js';
import { damage } from './actions/damage.js';
import { dispel } from './actions/dispel.js';
import { displace } from './actions/displace.js';
import { element } from './actions/element.js';
import { heal } from './actions/heal.js';
import { kill } from './actions/kill.js';
import { revive } from './actions/revive.js';
import { spawn } from './actions/spawn.js';
import { summon } from './actions/summon.js';
import { teleport } from './actions/teleport.js';
import { aura } from './components/aura.js';
import { control } from './components/control.js';
import { empower } from './components/empower.js';
import { copy, transform } from './components/forms.js';
import { immunity } from './components/immunity.js';
import { lifesteal } from './components/lifesteal.js';
import { loan } from './components/loan.js';
import { modify } from './components/modify.js';
import { damageOverTime, healOverTime } from './components/over-time.js';
import { onApply, onExpire, periodic, reactive } from './components/scripted.js';
import { shareDamage } from './components/share-damage.js';
import { shield } from './components/shield.js';
import { charm, evade, stance, stealth, taunt } from './components/statuses.js';
import { thorns } from './components/thorns.js';
import type { Mechanic, Settings } from './define.js';
import type { Aimed } from './fields.js';

const ACTIONS = [
  damage,
  heal,
  applyEffect,
  dispel,
  changePool,
  kill,
  revive,
  summon,
  displace,
  teleport,
  element,
  spawn,
] as const;

const COMPONENTS = [
  modify,
  loan,
  damageOverTime,
  healOverTime,
  control,
  taunt,
  charm,
  stance,
  stealth,
  shield,
  shareDamage,
  immunity,
  evade,
  lifesteal,
  thorns,
  empower,
  copy,
  transform,
  aura,
  periodic,
  reactive,
  onApply,
  onExpire,
] as const;

/** In the order of the content reference. */
export const STANDARD_MECHANICS: readonly Mechanic[] = [...ACTIONS, ...COMPONENTS];

type Written<Each> = Each extends Mechanic
  ? { type: Each['type'] } & (keyof ReturnType<Each['schema']> extends never
      ? unknown
      : Settings<ReturnType<Each['schema']>>)
  : never;

/** As a checked pack holds it. A pack may also hold a plugin's, whose `type` is none of these. */
export type Action = Written<(typeof ACTIONS)[number]> & Aimed;
export type Component = Written<(typeof COMPONENTS)[number]>;
