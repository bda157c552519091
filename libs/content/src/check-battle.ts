import type { Pack } from './kinds.js';
import { parseWith, type Fault } from './lint/parse.js';
import { survey } from './lint/survey.js';
import { type AiSettings, aiSettings } from './schema/targeting.js';
import { battle, type BattleSpec } from './schema/teams.js';

/** Checks a battle that comes from outside against a pack. It gives a value only when there is no fault. */
export const checkBattle = (pack: Pack, input: unknown): { value?: BattleSpec; faults: Fault[] } =>
  parseWith(survey(pack), battle, input);

/** The same for an AI profile that a player wrote. */
export const checkAiSettings = (pack: Pack, input: unknown): { value?: AiSettings; faults: Fault[] } =>
  parseWith(survey(pack), aiSettings, input);
