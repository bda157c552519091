// Brings a guild in line with a transaction. It may run any number of times, since it acts only on the difference.
import { type Goods, type GuildReader, multiplyGoods, subtractGoods, sumGoods } from '#server';
import type { PurchasesContract } from './contract/index.js';
import type { Receipt } from './contract/messages.js';
import type { Product } from './contract/products.js';
import { findPurchases, PAID, type Purchase, savePurchase, viewOf, WITHOUT_STORE_IDS } from './records.js';
import { type Buyer, countPurchase, type State } from './state.js';
import type { Completion } from './stores/google-upkeep.js';
import { refundedShare, storeTransaction } from './transaction.js';

type PaidPurchase = Purchase & { readonly productId: string; readonly paidAt: number };

const isPaid = (purchase: Purchase): purchase is PaidPurchase => purchase.paidAt !== null;

/** Rounds down, in the player's favour. The margin makes up for a share such as a third, which has no exact value. */
const partOf = (amount: number, share: number) => Math.floor(amount * share + 1e-6);
const goodsPartOf = (goods: Goods, share: number): Goods =>
  Object.fromEntries(Object.entries(goods).map(([asset, amount]) => [asset, partOf(amount, share)]));

/** It reads the share from the transaction's actor, so messages that come late or out of order do no harm. */
export async function lookUpPurchase(guild: GuildReader<PurchasesContract, State>, id: string) {
  const [[row], transactions] = await Promise.all([
    findPurchases(guild.database, { id, guildId: guild.id }, 1),
    guild.load(storeTransaction, [id]),
  ]);
  const transaction = transactions.get(id);
  return { purchase: row?.record, share: transaction ? refundedShare(transaction.state) : 0 };
}

export const unpaid = (receipt: Receipt): Purchase => ({
  ...receipt,
  productId: null,
  paidAt: null,
  rewards: {},
  refundedShare: 0,
  isCollected: false,
});

function eventOf({ id, productId, store, sandbox, currency, purchasedAt, paidAt }: PaidPurchase) {
  return { purchaseId: id, productId, store, sandbox, currency, purchasedAt, paidAt };
}

/** The store has taken the money, so neither the product's condition, its calendar nor its limit is looked at. */
function pay(guild: Buyer, purchase: Purchase, product: Product): PaidPurchase {
  const { id, quantity, priceMicros, storeProductId: googleId, token } = purchase;
  const draws = Array.from({ length: product.lootTableId ? quantity : 0 }, () => ({
    lootTableId: product.lootTableId,
  }));
  const parts = [{ rewards: multiplyGoods(product.rewards, quantity) }, ...draws];
  const rewards = sumGoods(...parts.map((reward) => guild.award(reward, PAID, id).rewards));
  const paid = { ...purchase, productId: product.id, paidAt: guild.now, rewards, refundedShare: 0, token: null };
  countPurchase(guild, product.id, guild.now, 0, quantity);
  guild.emit('purchases.paid', { ...eventOf(paid), quantity, priceMicros, rewards });
  if (token) {
    const action = product.consumable ? 'consume' : 'acknowledge';
    guild.enqueue('complete', { googleId, purchaseToken: token, action } satisfies Completion);
  }
  return paid;
}

function changeRefund(guild: Buyer, purchase: PaidPurchase, share: number): void {
  const { id, productId, paidAt, quantity, priceMicros, refundedShare: before } = purchase;
  const isRefund = share > before;
  const [less, more] = isRefund ? [before, share] : [share, before];
  const change = (amount: number) => partOf(amount, more) - partOf(amount, less);
  const rewards = subtractGoods(goodsPartOf(purchase.rewards, more), goodsPartOf(purchase.rewards, less));
  const remaining = quantity - partOf(quantity, share);
  // A deleted guild has nothing to take or to give to, but revenue figures still need the event.
  if (!guild.isDeleted) {
    if (isRefund) guild.revoke(rewards, 'purchases.refunded', id);
    else guild.restore(rewards, 'purchases.refundReversed', id);
    countPurchase(guild, productId, paidAt, quantity - partOf(quantity, before), remaining);
  }
  guild.emit(isRefund ? 'purchases.refunded' : 'purchases.refundReversed', {
    ...eventOf(purchase),
    quantity: change(quantity),
    priceMicros: priceMicros && change(priceMicros),
    rewards,
    remaining,
  });
}

const ofOverlays = (content: Buyer['content']) => content.addedByOverlays('products');

/** A store may report a payment after the overlay that offered the product has ended, and it must still pay. */
function productOf(guild: Buyer, { store, storeProductId }: Purchase): Product | undefined {
  const isBought = (product: Product) => product[`${store}Id`] === storeProductId;
  const offered = guild.content.list('products').find(isBought);
  if (offered) return offered;
  const others = guild.content.derived(ofOverlays).filter(({ entry }) => isBought(entry));
  return (others.find(({ overlay }) => guild.meets(overlay.requires)) ?? others[0])?.entry;
}

/** Pays the purchase if that is due, follows its refund, and stores it. */
export function settle(guild: Buyer, before: Purchase, share: number, product = productOf(guild, before)): Purchase {
  const isDue = !isPaid(before) && share < 1 && !guild.isDeleted;
  const current = isDue && product ? pay(guild, before, product) : before;
  if (isPaid(current) && share !== current.refundedShare) changeRefund(guild, current, share);
  const purchase = { ...current, refundedShare: share, ...(guild.isDeleted && WITHOUT_STORE_IDS) };
  guild.write(savePurchase(purchase));
  const hasChanged = current !== before || share !== before.refundedShare;
  if (hasChanged && !guild.isDeleted) guild.push('purchases.changed', viewOf(purchase));
  return purchase;
}
