// Plunder passes goods between guilds, so the pack's `fairPlay` limits apply. Each guild keeps its own daily tallies.
import {
  addToTally,
  boundAmount,
  capGoods,
  type Goods,
  isEstablished,
  leftToday,
  type MessageInput,
  nextDay,
  own,
  Problem,
  requireEstablished,
  withLookup,
  withOptions,
} from '#server';
import { type RaidRights, worldContract } from './contract/index.js';
import type { Flow, Guild, Messages, Reader } from './state.js';

const { messages } = worldContract;
type Raid = MessageInput<typeof messages.plunder>;

/** The payouts that come out of other guilds' wallets and loads. */
const TAKEN = ['world.plunder', 'world.spoils'];

/** An amount for each currency that can be plundered. */
const byCurrency = ({ content }: Pick<Reader, 'content'>, amountOf: (currency: string) => number): Goods =>
  Object.fromEntries(
    content.list('currencies').flatMap(({ id, plunderable }) => (plunderable ? [[id, amountOf(id)] as const] : [])),
  );

function requireMayPlunder(guild: Flow): void {
  requireEstablished(guild, 'Plunder');
  const room = Object.values(byCurrency(guild, (id) => leftToday(guild, guild.state.gained, id)));
  if (room.length === 0 || room.some((left) => left > 0)) return;
  const until = new Date(nextDay(guild.now)).toISOString();
  throw new Problem('daily_limit', 'The guild has plundered all that it may today.', undefined, { until });
}

/** Only the world knows whether an order is aimed at a home, so it gets the refusal to give. */
export function raidRightsOf(guild: Flow): RaidRights {
  try {
    requireMayPlunder(guild);
    return { isNewcomer: false };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { isNewcomer: !isEstablished(guild), refusal: error.toJSON() };
  }
}

/** What the raider may still gain today, as it last committed it. Plunder that is on its way home is not counted. */
async function roomOfRaider(victim: Reader, { guildId }: Raid): Promise<Goods> {
  const raider = (await victim.readGuilds([guildId])).get(guildId);
  if (!raider || !isEstablished(raider)) return {};
  return byCurrency(victim, (id) => leftToday(victim, raider.state.gained, id));
}

function exposedGoods(guild: Guild, room: Goods): Goods {
  if (guild.isDeleted || !isEstablished(guild)) return {};
  const { plunderShare, protectedAmount } = guild.content.settings.world;
  const { holdings, state } = guild;
  return byCurrency(guild, (id) => {
    const exposed = Math.max(0, (own(holdings, id) ?? 0) - Math.max(protectedAmount, boundAmount(guild, id)));
    return Math.min(Math.floor(exposed * plunderShare), leftToday(guild, state.lost, id), own(room, id) ?? 0);
  });
}

function plunder(guild: Guild, raid: Raid, room: Goods): void {
  const worldId = guild.senderId;
  const goods = capGoods(raid.limit, exposedGoods(guild, room));
  guild.send(messages.loot, worldId, raid, {
    goods,
    reason: 'world.plundered',
    reference: `${worldId}:${raid.marchId}`,
  });
  if (guild.isDeleted) return;
  guild.set({ lost: addToTally(guild.state.lost, guild.now, goods) });
  const report = { worldId, guildId: raid.guildId, goods, battleId: raid.battleId ?? null };
  guild.push('home.plundered', report);
  guild.emit('home.plundered', report);
}

/** Marches that are out together, or that have robbed other marches, may bring home more than the cap. */
function excessOf(guild: Guild, goods: Goods): Goods {
  const over = Object.entries(goods).map(
    ([id, amount]) => [id, amount - leftToday(guild, guild.state.gained, id)] as const,
  );
  return Object.fromEntries(over.filter(([, amount]) => amount > 0));
}

function payOut(guild: Guild, { reason, reference }: MessageInput<typeof messages.payOut>): void {
  const [worldId, isTaken] = [guild.senderId, TAKEN.includes(reason)];
  let forfeited: Goods = {};
  const goods = guild.receiveAndPush(
    reason,
    reference,
    isTaken ? (all) => (forfeited = excessOf(guild, all)) : undefined,
  );
  if (guild.isDeleted) return;
  if (isTaken) guild.set({ gained: addToTally(guild.state.gained, guild.now, goods) });
  guild.emit('world.paid', { worldId, reason, goods });
  if (Object.keys(forfeited).length > 0) guild.emit('plunder.forfeited', { worldId, goods: forfeited });
}

export const plunderMessages = {
  // A world has no handler for refunds, so a payout that cannot be taken is parked, and a deleted guild writes it off.
  payOut: withOptions({ neverRefuses: true, evenIfDeleted: true }, payOut),
  // The raider waits for the answer, even an empty one.
  plunder: withOptions<Guild, Raid, void>(
    { neverRefuses: true, evenIfDeleted: true },
    withLookup(roomOfRaider, plunder),
  ),
} satisfies Partial<Messages>;
