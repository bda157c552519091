import type { AiSettings, UnitSpec } from '#content';
import type { Battle } from '../core/battle.js';
import { healthShare } from '../core/stats.js';
import type { Unit } from '../core/unit.js';
import { Picker } from '../targeting/picker.js';
import { Compiler } from './compiler.js';
import type { Rules } from '../compile/rules.js';

/** A compiled AI profile. */
export interface Profile {
  target: Picker;
  sticky: boolean;
  finish: Picker | undefined;
  retreat: AiSettings['retreat'];
  kite: AiSettings['kite'];
  holdCast: AiSettings['holdCast'];
}

/** A retreating unit rests once every enemy is this far away. */
export const SAFE_GAP = 6;

/** The last of a team has nobody to hide behind, and fights on. */
export const wantsToRetreat = (battle: Battle, unit: Unit, { retreat }: Profile, isRetreating: boolean): boolean =>
  retreat !== undefined &&
  battle.living[unit.side].length > 1 &&
  healthShare(unit) < (isRetreating ? retreat.until : retreat.below);

/** The profile that a player gave a unit in place of its relic's, if any. */
export function chosenProfile(
  rules: Rules,
  { ai, aiProfileId, relicId }: Pick<UnitSpec, 'ai' | 'aiProfileId' | 'relicId'>,
): Profile | undefined {
  if (ai) return compileProfile(rules, relicId, ai);
  return aiProfileId === undefined ? undefined : rules.aiProfiles.get(aiProfileId);
}

export function compileProfile(rules: Rules, id: string, settings: Partial<AiSettings>): Profile {
  const compiler = new Compiler(rules, id);
  const { target = {}, sticky = true, finish, retreat, kite, holdCast } = settings;
  return {
    target: new Picker(target, compiler),
    sticky,
    finish: finish && new Picker({ healthBelow: finish.below, range: finish.range, prefer: 'lowest_health' }, compiler),
    retreat,
    kite,
    holdCast,
  };
}
