// Decides which guild a verified purchase belongs to, and has that guild paid.
import { type GuildFlow, type ServerContext } from '#server';
import { type PurchasesContract, purchasesContract } from './contract/index.js';
import type { State } from './state.js';
import type { Verified } from './stores/store.js';

type Server = ServerContext<PurchasesContract>;
type Caller = GuildFlow<PurchasesContract, State>;

const { claim, collect } = purchasesContract.messages;

/** The guild for which the client says that it bought. An id that is none of this game's means nothing. */
export async function namedGuild(server: Server, { accountId }: Verified): Promise<string | undefined> {
  const [guildId] = (await server.guildNames(accountId ? [accountId] : [])).keys();
  return guildId;
}

/** Gives the guild that has the purchase, which is this one unless another was first. */
export async function claimFor(server: Server, guildId: string, { receipt, notice }: Verified): Promise<string> {
  return (await server.call(claim, receipt.id, { guildId, receipt, notice }, { repeatable: true })).guildId;
}

/** The guild to claim the purchase for. It refuses a test purchase unless that is the caller, and a tester. */
export async function buyerOf(guild: Caller, verified: Verified): Promise<string> {
  const buyerId = (await namedGuild(guild, verified)) ?? guild.id;
  if (!verified.isForTesters) return buyerId;
  if (buyerId !== guild.id) throw taken();
  if (guild.state.isTester) return buyerId;
  throw purchasesContract.problem(
    'not_a_tester',
    'This is a test purchase, and no operator has marked the guild as a tester.',
  );
}

const taken = () => purchasesContract.problem('purchase_taken', 'This purchase belongs to another guild.');

export async function redeem(guild: Caller, verified: Verified) {
  if ((await claimFor(guild, await buyerOf(guild, verified), verified)) !== guild.id) throw taken();
  const reply = await guild.call(collect, guild.id, verified.receipt);
  const { status, storeProductId, store } = reply.purchase;
  if (status !== 'held') return reply;
  const detail = `No product has the ${store}Id "${storeProductId}". The purchase is held: send it again later.`;
  throw purchasesContract.problem('unknown_product', detail);
}
