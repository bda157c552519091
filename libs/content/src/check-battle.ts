import type { z } from 'zod';
import { battleOf } from './encounter-battle.js';
import type { Pack } from './kinds.js';
import type { Known } from './schema/known.js';
import { parseWith, type Fault } from './lint/parse.js';
import { indexPack } from './lint/index-pack.js';
import type { BattleFile } from './schema/battle-file.js';
import { type AiSettings, aiSettings } from './schema/targeting.js';
import type { BattleSpec } from './schema/teams.js';

/** Checks a battle file or a scenario against a pack. It gives a value only when there is no fault. */
export function checkBattle<T extends BattleFile>(
  pack: Pack,
  schema: z.ZodType<T>,
  input: unknown,
  known: Known = indexPack(pack),
): { value?: T & { battle: BattleSpec }; faults: Fault[] } {
  const { value, faults } = parseWith(known, schema, input);
  if (!value) return { faults };
  const battle = battleOf(pack, value);
  if (battle.teams[0].units.length > 0) return { value: { ...value, battle }, faults };
  const message = 'The pack gives a new guild no lineup to fight this with. Write team a under "teams".';
  return { faults: [{ path: ['encounterId'], message }] };
}

/** Checks an AI profile that a player wrote. It gives a value only when there is no fault. */
export const checkAiSettings = (pack: Pack, input: unknown): { value?: AiSettings; faults: Fault[] } =>
  parseWith(indexPack(pack), aiSettings, input);
