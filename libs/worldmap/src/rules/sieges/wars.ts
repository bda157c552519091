// From a captured camp to the end of a declaration.
import { Refusal } from '../events.js';
import { dismiss } from '../marches/travel.js';
import { areHostile, warOf } from '../relations.js';
import type { March, Merit, Stronghold, War } from '../rows.js';
import { ms, type World } from '../world.js';
import { alter } from './strongholds.js';

export const meritsOf = (world: World, war: War): Merit[] => world.all(world.table.attached.get(war.id), 'merit');
export const isOpenWar = ({ phase }: War): boolean => phase === 'declared' || phase === 'siege';

/** The marches that are deployed for a war, or besiege its city. */
export const troopsOf = (world: World, { cityId, allianceId }: War): March[] =>
  world
    .all(world.table.attached.get(cityId), 'march')
    .filter((march) => march.allianceId === allianceId && ['siege', 'deploy'].includes(march.order!.type));

/** Gives the guild's alliance. */
export function requireOfficer(world: World, guildId: string): string {
  const { allianceId, officer } = world.table.homes.get(guildId) ?? {};
  if (allianceId !== undefined && officer) return allianceId;
  throw new Refusal('not_permitted', "Only an alliance's leader or officer who has joined this world may do this.");
}

const campsOf = (world: World, allianceId: string) => world.all(world.table.owned.get(allianceId), 'camp');

export function buildCamp(world: World, guildId: string, campId: number): Stronghold {
  const allianceId = requireOfficer(world, guildId);
  const camp = world.find(campId, 'camp');
  if (!camp) throw new Refusal('not_found', `There is no camp ${campId}.`);
  if (camp.allianceId !== allianceId) throw new Refusal('not_permitted', 'Your alliance must capture this camp first.');
  const begun = campsOf(world, allianceId).filter(({ built, builtAt }) => built || builtAt !== undefined);
  if (begun.includes(camp)) throw new Refusal('invalid_order', 'This camp is built, or being built.');
  const { campsPerAlliance, campBuildSeconds } = world.settings;
  if (begun.length >= campsPerAlliance) {
    throw new Refusal('limit_reached', `An alliance may have ${campsPerAlliance} built camps. Abandon one first.`);
  }
  return alter(world, camp, { builtAt: world.after(campBuildSeconds) });
}

export function forgetWar(world: World, war: War): void {
  for (const row of [...meritsOf(world, war), war]) world.remove(row);
}

/** Without `startAt`, the siege begins as soon as it may. */
export function declareWar(world: World, guildId: string, cityId: number, startAt?: number): War {
  const allianceId = requireOfficer(world, guildId);
  const city = world.find(cityId, 'city');
  if (!city) throw new Refusal('not_found', `There is no city ${cityId}.`);
  if (!areHostile(world, city, { allianceId }))
    throw new Refusal('invalid_order', "This city is your own, or a friend's.");
  const camp = campsOf(world, allianceId).find((own) => own.cityId === cityId && own.built);
  if (!camp) throw new Refusal('not_permitted', 'Your alliance needs a built camp at this city.');
  const last = warOf(world, cityId, allianceId);
  if (last && isOpenWar(last))
    throw new Refusal('invalid_order', 'Your alliance has already declared war on this city.');
  const wait = (last?.cooldownUntil ?? 0) - world.now;
  if (wait > 0) throw new Refusal('not_permitted', `Your alliance may declare again in ${Math.ceil(wait / 1000)} s.`);
  const { noticeSeconds, longestNoticeSeconds, siegeSeconds } = world.settings;
  if (startAt !== undefined && (startAt < world.after(noticeSeconds) || startAt > world.after(longestNoticeSeconds))) {
    throw new Refusal(
      'invalid_order',
      `A siege begins ${noticeSeconds} to ${longestNoticeSeconds} s after it is declared.`,
    );
  }
  if (last) forgetWar(world, last);
  startAt ??= world.after(noticeSeconds);
  const times = { startAt, endAt: startAt + ms(siegeSeconds), dueAt: startAt };
  return world.add<War>({
    kind: 'war',
    cityId,
    tile: city.tile,
    campId: camp.id,
    allianceId,
    phase: 'declared',
    deployment: 'main',
    ...times,
  });
}

/** Without a `failure`, the war is won. Either way its troops go back to where they rallied. */
export function endWar(world: World, war: War, failure?: War['failure']): void {
  const cooldownUntil = failure && world.after(world.settings.siegeCooldownSeconds);
  world.update(war, { phase: failure ? 'failed' : 'won', failure, cooldownUntil, dueAt: undefined });
  for (const march of troopsOf(world, war)) dismiss(world, march);
}

export function credit(world: World, march: March, site: Stronghold, kills: number, demolition: number): void {
  const war = warOf(world, site.id, march.allianceId);
  if (!war) return;
  const { id: marchId, guildId } = march;
  const merit = world.table.merits.get(`${war.id} ${marchId}`);
  if (merit) world.update(merit, { kills: merit.kills + kills, demolition: merit.demolition + demolition });
  else world.add<Merit>({ kind: 'merit', warId: war.id, marchId, guildId, kills, demolition });
}
