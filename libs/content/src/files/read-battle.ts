import { checkBattle } from '../check-battle.js';
import type { Pack } from '../kinds.js';
import { battleFile } from '../schema/battle-file.js';
import type { BattleSpec } from '../schema/teams.js';
import { readDataFile } from './data-file.js';
import { locate } from './locate.js';
import { byPlace, ContentError, throwUnreadable, refusal } from './problems.js';

/** Reads a YAML or JSON battle file, and checks it against a pack. A `ContentError` holds all of its problems. */
export async function readBattle(file: string, pack: Pack): Promise<BattleSpec> {
  const data = await readDataFile(file).catch(throwUnreadable(file));
  if (data.problems.length > 0) throw new ContentError(data.problems);
  const [document, another] = data.documents;
  if (!document) throw refusal(file, 'This file is empty. A battle needs two "teams".');
  if (another)
    throw new ContentError([
      { ...data.placeOf(another.offset), message: 'A file holds one battle, and this is another.' },
    ]);
  const { value, faults } = checkBattle(pack, battleFile, document.value);
  if (value) return value.battle;
  throw new ContentError(faults.flatMap((fault) => locate(data, document, battleFile, fault)).sort(byPlace));
}
