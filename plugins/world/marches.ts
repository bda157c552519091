// What a guild gives to a world and gets back from it.
import { randomUUID } from 'node:crypto';
import type { LineupSlot } from '#contract';
import { copyCounter, Problem, requireRoom, type Team, withoutId } from '#server';
import { worldContract } from './contract/index.js';
import type { Guild, Messages } from './state.js';

const PLAIN_DEMOLITION = 10;
const { messages } = worldContract;

function demolitionOf(guild: Guild, team: Team): number[] {
  const attributeId = guild.content.settings.world.demolitionAttributeId;
  if (attributeId === undefined) return team.units.map(() => PLAIN_DEMOLITION);
  return guild.attributeOf(team, attributeId).map((value) => Math.max(0, value));
}

/** Spells that recharge by battles stay at home, since a march fights any number of them. */
function marchingTeam(guild: Guild, lineup: readonly LineupSlot[]): Team {
  const team = guild.availableTeam(lineup);
  const spells = guild.content.find('guildmasters', team.guildmasterId ?? '')?.spells ?? [];
  const rare = spells.filter(({ rechargeBattles }) => rechargeBattles > 0).map(({ abilityId }) => abilityId);
  return { ...team, spellIds: team.spellIds?.filter((id) => !rare.includes(id)) };
}

export function refreshWorlds(guild: Guild): void {
  for (const id of guild.state.worldIds) guild.send(messages.refreshMember, id, {});
}

/** A march that has lost a copy to an operator is sent home. */
function disarm(guild: Guild, ticket: string): void {
  for (const id of guild.state.worldIds) guild.send(messages.disarmMarch, id, { ticket });
}

/** A vessel on a march changes only if an operator takes what it wears. */
export function disarmVessel(guild: Guild, { vesselId }: { vesselId: string }): void {
  for (const { id, vesselIds } of guild.state.marches) if (vesselIds.includes(vesselId)) disarm(guild, id);
}

export function disarmLostArtifacts(guild: Guild): void {
  const take = copyCounter(guild.holdings);
  for (const { id, artifactIds = [] } of guild.state.marches) {
    if (artifactIds.filter((artifactId) => !take('artifact', artifactId)).length > 0) disarm(guild, id);
  }
}

export const marchMessages = {
  lend(guild, { worldId, lineup = [...guild.lineup] }) {
    const { worldIds, marches } = guild.state;
    if (!worldIds.includes(worldId)) throw new Problem('forbidden', 'The guild has not joined this world.');
    const team = marchingTeam(guild, lineup);
    requireRoom(marches.length + 1, guild.content.settings.world.marchesPerGuild, 'marches');
    const ticket = randomUUID();
    const vesselIds = lineup.map(({ vesselId }) => vesselId);
    guild.set({ marches: [...marches, { id: ticket, vesselIds, artifactIds: team.artifactIds }] });
    guild.send(messages.muster, worldId, { ticket, team, demolition: demolitionOf(guild, team) });
    guild.emit('march.sent', { worldId, vesselIds });
    return { ticket, lentAt: guild.now };
  },

  release(guild, { ticket }) {
    const loan = guild.state.marches.find(({ id }) => id === ticket);
    if (!loan) return;
    guild.set({ marches: withoutId(guild.state.marches, ticket) });
    guild.push('march.returned', { vesselIds: loan.vesselIds });
    guild.emit('march.returned', { vesselIds: loan.vesselIds });
  },

  marchAttacked: (guild, attack) => guild.emit('march.attacked', attack),
} satisfies Partial<Messages>;
