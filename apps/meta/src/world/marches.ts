// What a guild gives to a world and gets back from it.
import { randomUUID } from 'node:crypto';
import type { TeamSpec } from '#content';
import {
  LOOT,
  MUSTER,
  PAY_OUT,
  type Payout,
  PLUNDER,
  type Raid,
  REFRESH_MEMBER,
  RELEASE_MARCH,
  WORLD,
} from '#platform';
import { type LineupSlot, Problem } from '#protocol';
import { freezeInput, RealtimeBattle } from '#sim';
import { upTo } from '#worldmap';
import { type Draft, RETURNED } from '../guild/draft.js';
import { type Handler, internal } from '../guild/handlers.js';
import { held } from '../ledger/book.js';
import { requireRoom } from '../roster/inventory.js';
import { teamOf } from '../roster/lineup.js';
import { withoutId } from '../rules/collections.js';
import { neverRefusing } from '../rules/handlers.js';
import { requireAtHome, withArtifactsAtHome } from './away.js';

export const ENTER_WORLD = 'world.enter';
export const CONFIRM_HOME = 'world.confirmHome';
export const LEND_VESSELS = 'world.lend';

const PLAIN_DEMOLITION = 10;

/** The attribute as it stands when a battle begins, with every perk, item and passive. */
function demolitionOf({ release: { pack, rules } }: Draft, team: TeamSpec): number[] {
  const attributeId = pack.settings.world.demolitionAttributeId;
  if (attributeId === undefined) return team.units.map(() => PLAIN_DEMOLITION);
  const { units } = new RealtimeBattle(rules, freezeInput(rules, { teams: [team, team] }), '').battle;
  return team.units.map((_, index) => Math.max(0, units[index]?.stats[rules.attributes.slot(attributeId)] ?? 0));
}

/** Spells that recharge by battles stay at home, since a march fights any number of them. */
function marchingTeam(draft: Draft, lineup: readonly LineupSlot[]): TeamSpec {
  const team = withArtifactsAtHome(draft.document, teamOf(draft, lineup));
  const spells = draft.release.find('guildmasters', team.guildmasterId ?? '')?.spells ?? [];
  const rare = spells.filter(({ rechargeBattles }) => rechargeBattles > 0).map(({ abilityId }) => abilityId);
  return { ...team, spellIds: team.spellIds?.filter((id) => !rare.includes(id)) };
}

export function refreshWorlds(draft: Draft): void {
  for (const id of draft.document.worldIds) draft.tell({ kind: WORLD, id }, REFRESH_MEMBER, {});
}

export const marches: Handler[] = [
  internal(ENTER_WORLD, (draft, { worldId }: { worldId: string }) => {
    const { worldIds, homelessIn } = draft.document;
    if (!worldIds.includes(worldId))
      draft.update({ worldIds: [...worldIds, worldId], homelessIn: [...homelessIn, worldId] });
    return {};
  }),

  internal(CONFIRM_HOME, (draft, { worldId }: { worldId: string }) => {
    const { homelessIn } = draft.document;
    if (homelessIn.includes(worldId)) draft.update({ homelessIn: homelessIn.filter((id) => id !== worldId) });
    return {};
  }),

  internal(LEND_VESSELS, (draft, input: { worldId: string; lineup?: LineupSlot[] }) => {
    const { document } = draft;
    const { worldId, lineup = document.lineup } = input;
    if (!document.worldIds.includes(worldId)) throw new Problem('forbidden', 'The guild has not joined this world.');
    const team = marchingTeam(draft, lineup);
    requireAtHome(document, lineup);
    requireRoom(document.marches.length + 1, draft.release.pack.settings.world.marchesPerGuild, 'marches');
    const ticket = randomUUID();
    const loan = { id: ticket, vesselIds: lineup.map(({ vesselId }) => vesselId), artifactIds: team.artifactIds };
    draft.update({ marches: [...document.marches, loan] });
    draft.tell({ kind: WORLD, id: worldId }, MUSTER, { ticket, team, demolition: demolitionOf(draft, team) });
    return { ticket, lentAt: draft.now };
  }),

  internal(RELEASE_MARCH, (draft, { ticket }: { ticket: string }) => {
    const loan = draft.document.marches.find(({ id }) => id === ticket);
    if (!loan) return {};
    draft.update({ marches: withoutId(draft.document.marches, ticket) });
    draft.pushes.push({ event: 'march.returned', data: { vesselIds: [...loan.vesselIds] } });
    return {};
  }),

  internal(
    PAY_OUT,
    // A world has no handler for refunds, so a payout that cannot be taken is parked, and a deleted guild writes it off.
    neverRefusing((draft, { reason, reference }: Payout) => {
      if (draft.document.deletedAt !== null) return void draft.receive(RETURNED, reference);
      draft.pushes.push({ event: 'goods.received', data: { goods: draft.receive(reason, reference), reason } });
    }),
  ),

  internal(PLUNDER, (draft, raid: Raid) => {
    const { currencies, settings } = draft.release.pack;
    const { plunderShare, protectedAmount } = settings.world;
    const exposed = currencies
      .filter(({ plunderable }) => plunderable)
      .map(
        ({ id }) => [id, Math.floor(Math.max(0, held(draft.document, id) - protectedAmount) * plunderShare)] as const,
      );
    const load = upTo(raid.limit, Object.fromEntries(exposed));
    const from = draft.context.from!;
    draft.send(from, LOOT, load, 'world.plundered', { reference: `${from.id}:${raid.marchId}`, input: raid });
    draft.pushes.push({ event: 'home.plundered', data: { worldId: from.id, guildId: raid.guildId, goods: load } });
  }),
];
