import type { Guildmaster } from '#content';
import { own } from '#server';
import type { GuildDraft } from './draft.js';
import type { ReadContext } from './read-context.js';

const leaderOf = ({ release, state }: ReadContext): Guildmaster | undefined =>
  release.find('guildmasters', state.document.guildmasterId);

/** The spells that the guild brings, of those that its guildmaster knows under the live release. */
export function spellsOf(guild: ReadContext): string[] {
  const leader = leaderOf(guild);
  const known = leader?.spells.map(({ abilityId }) => abilityId) ?? [];
  return (guild.state.document.spellIds?.filter((id) => known.includes(id)) ?? known).slice(0, leader?.spellSlots);
}

const recharging = (counts: [string, number][]) => Object.fromEntries(counts.filter(([, battles]) => battles > 0));

/**
 * Counts a starting battle towards each spell's recharge. A spell that recharges by battles is marked as spent at once,
 * so that battles started together cannot all use it. Returns those spells, to be given back if they go unused.
 */
export function lendSpells(draft: GuildDraft): string[] {
  const { spellRecharge } = draft.document;
  const brought = spellsOf(draft);
  const lent = (leaderOf(draft)?.spells ?? []).filter(
    ({ abilityId, rechargeBattles }) =>
      rechargeBattles > 0 && brought.includes(abilityId) && !own(spellRecharge, abilityId),
  );
  const waits = Object.entries(spellRecharge).map(([id, battles]): [string, number] => [id, battles - 1]);
  waits.push(...lent.map(({ abilityId, rechargeBattles }): [string, number] => [abilityId, rechargeBattles]));
  if (waits.length > 0) draft.update({ spellRecharge: recharging(waits) });
  return lent.map(({ abilityId }) => abilityId);
}

export function returnSpells(draft: GuildDraft, unused: readonly string[]): void {
  if (unused.length === 0) return;
  draft.update({
    spellRecharge: recharging(Object.entries(draft.document.spellRecharge).filter(([id]) => !unused.includes(id))),
  });
}
