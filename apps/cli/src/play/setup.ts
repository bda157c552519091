import {
  battleOf,
  readBattle,
  readPack,
  STARTER_PACK,
  startingTeam,
  type BattleSpec,
  type Encounter,
  type Pack,
  type TeamSpec,
} from '#content';
import { didYouMean } from '#formula';
import { compileRules, freezeInput, openLive, type LiveBattle } from '#sim';
import type { PackOptions } from '../config/pack-options.js';

export interface PlayOptions extends PackOptions {
  encounter?: string | undefined;
  relics?: string[];
  battle?: string;
  both?: boolean;
  seed: string;
  json?: boolean;
}

function encounterOf({ encounters }: Pack, id: string | undefined): Encounter {
  const price = ({ cost }: Encounter) => Object.values(cost).reduce((sum, amount) => sum + amount, 0);
  const usual = encounters.toSorted((a, b) => +!a.gridId - +!b.gridId || price(a) - price(b))[0];
  const found = id === undefined ? usual : encounters.find((entry) => entry.id === id);
  if (found) return found;
  if (id === undefined) throw new Error('The pack has no encounter. Give both teams with --battle.');
  const ids = encounters.map((entry) => entry.id);
  throw new Error(`There is no encounter "${id}".${didYouMean(id, ids) || ' "content list encounters" names them.'}`);
}

function teamOf(pack: Pack, relics: string[] | undefined): TeamSpec {
  const team = startingTeam(pack);
  const units = relics?.map((relicId) => ({ relicId })) ?? team.units;
  if (units.length === 0) throw new Error('The pack has no starting lineup. Name your units with --relics.');
  return { ...team, units };
}

async function specOf(pack: Pack, { battle, encounter, relics }: PlayOptions): Promise<BattleSpec> {
  if (battle !== undefined && encounter !== undefined) throw new Error('Give an encounter or --battle, not both.');
  if (battle !== undefined) return readBattle(battle, pack);
  return battleOf(pack, { encounterId: encounterOf(pack, encounter).id, teams: [teamOf(pack, relics)] });
}

/** Reads the pack afresh, and opens the battle under the tactics clock. */
export async function setUp(options: PlayOptions): Promise<LiveBattle> {
  const { pack } = await readPack(options.content ?? STARTER_PACK, options.format);
  const rules = compileRules(pack, options.format?.mechanics);
  return openLive(rules, freezeInput(rules, { ...(await specOf(pack, options)), clock: 'tactics' }), options.seed);
}
