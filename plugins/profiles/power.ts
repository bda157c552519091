import { type Content, type GuildData, Problem, type Team } from '#server';
import { type Profile, profilesContract } from './contract.js';

type Contract = typeof profilesContract;
type Guild = Pick<GuildData<unknown>, 'lineup' | 'team' | 'powersOf'> & { readonly content: Content<Contract> };

/** On a usual unit, a tenth more health counts about as much as a tenth more damage. */
const WEIGHTS = {
  max_health: 0.1,
  health_regen: 2,
  health_regen_percent: 20,
  physical_armor: 1,
  magic_armor: 1,
  attack_damage: 2,
  attack_speed: 100,
  attack_range: 5,
  ability_power: 1,
  physical_penetration_flat: 1,
  physical_penetration_rate: 0.3,
  magic_penetration_flat: 1,
  magic_penetration_rate: 0.3,
  lifesteal: 1,
  starting_resource: 0.2,
  damage_dealt: 100,
  damage_taken: -100,
};

/** Keeps the sum over any team an exact whole number. */
const MOST_POWER = 1e12;

const weightsOf = (content: Content<Contract>) =>
  Object.entries({ ...WEIGHTS, ...content.settingsOf(profilesContract).powerWeights });

/** A weighted sum of the attributes with which a unit begins a battle. */
export function unitPower({ content }: Pick<Guild, 'content'>, attributes: Readonly<Record<string, number>>): number {
  const sum = content.derived(weightsOf).reduce((total, [id, weight]) => total + (attributes[id] ?? 0) * weight, 0);
  return Math.min(Math.max(sum, 0), MOST_POWER);
}

function teamOrNone(guild: Guild, lineup: Guild['lineup']): Team | undefined {
  try {
    return guild.team(lineup);
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

/** A vessel without a relic, or a retired one, keeps a lineup from fighting but does not hide the others. */
function fitTeam(guild: Guild): Team | undefined {
  const { lineup, content } = guild;
  const fit = () => lineup.filter((slot) => teamOrNone(guild, [slot])).slice(0, content.settings.lineupSize);
  return teamOrNone(guild, lineup) ?? teamOrNone(guild, fit());
}

/**
 * The guild's team, and its power, in which levels, perks, items, traits, artifacts and the guildmaster all count.
 * Perks, spells and AI stay the guild's secret.
 */
export function strengthOf(guild: Guild): Pick<Profile, 'power' | 'team'> {
  const team = fitTeam(guild);
  if (!team) return { power: 0, team: null };
  const powers = guild.powersOf(team);
  const units = team.units.map(({ vesselId, relicId, itemIds = [], x, y }, index) => ({
    vesselId,
    relicId,
    itemIds: [...itemIds],
    x,
    y,
    power: powers[index] ?? 0,
  }));
  return {
    power: units.reduce((total, { power }) => total + power, 0),
    team: { guildmasterId: team.guildmasterId, artifactIds: [...(team.artifactIds ?? [])], units },
  };
}
