import type { AiSettings } from '#content';
import { Picker } from '../targeting/picker.js';
import { Compiler } from './compiler.js';
import type { Rules } from './rules.js';

/** A compiled AI profile. */
export interface Profile {
  target: Picker;
  sticky: boolean;
  finish: Picker | undefined;
  retreat: AiSettings['retreat'];
  kite: AiSettings['kite'];
  holdCast: AiSettings['holdCast'];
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
