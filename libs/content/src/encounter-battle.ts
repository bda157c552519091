import type { Pack } from './kinds.js';
import type { BattleFile } from './schema/battle-file.js';
import type { BattleSpec, TeamSpec } from './schema/teams.js';

/** The team with which a new guild fights. It has no units if the pack gives a new guild no lineup. */
export function startingTeam({ guildmasters, settings }: Pack): TeamSpec {
  const guildmaster = guildmasters.find(({ id }) => id === settings.defaultGuildmasterId);
  const units = guildmaster?.startingSet.vessels.flatMap(({ relicId, ...rest }) =>
    relicId && rest.x ? { relicId, ...rest } : [],
  );
  return { guildmasterId: guildmaster?.id, units: units ?? [] };
}

/** Fills in the teams and the grid that a battle file leaves to its encounter. */
export function battleOf(pack: Pack, { encounterId, teams, clock, gridId, commands }: BattleFile): BattleSpec {
  const encounter = pack.encounters.find(({ id }) => id === encounterId);
  const [a = startingTeam(pack), b = encounter!.team] = teams;
  return { teams: [a, b], clock, gridId: gridId ?? (clock === 'realtime' ? undefined : encounter?.gridId), commands };
}
