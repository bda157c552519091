// Seeded players, who tell a tally of all that they do.
import { purchasesContract } from 'guildhall/server';
import { expect } from 'vitest';
import { DAY, leave, MINUTE } from '../../../test/support/plugins.js';
import { postNotification } from '../../../bench/src/stand-ins/app-store.js';

export const STEPS = ['earn', 'spend', 'browse'];

export const FILES = {
  'currencies/tokens.yaml': '{ id: tokens, name: Tokens }',
  'products/tokens.yaml': '{ id: tokens, name: Tokens, appleId: tokens, rewards: { tokens: 50 } }',
  'shops/stall.yaml': `{ id: stall, name: Stall, offers: [
    { id: earn, name: Earn, price: {}, rewards: { tokens: 7 } },
    { id: spend, name: Spend, price: { tokens: 5 }, rewards: { gold: 1 } },
    { id: browse, name: Browse, price: {}, rewards: { gold: 1 } }] }`,
  'funnels/stall.yaml': `{ id: stall, name: Stall, steps: [${STEPS.map(
    (id) => `{ id: ${id}, name: ${id}, on: shop.purchased, when: "event.offerId == '${id}'" }`,
  ).join()}] }`,
  'experiments/late.yaml': '{ id: late, requires: age_days >= 2 && purchases == 0, arms: [{ id: old }, { id: new }] }',
};

export class Play {
  constructor(
    readonly server,
    readonly apple,
    readonly tally,
    readonly roll: () => number,
  ) {}

  get today() {
    return Math.floor(this.server.clock.now / DAY);
  }

  /** The minutes on top keep every age clear of a whole number of days. */
  nextDay() {
    return this.server.clock.jump(DAY + 5 * MINUTE);
  }

  async found() {
    const { today } = this;
    const player = await this.server.player();
    const guild = { player, founded: today, days: new Set([today]), steps: new Set(), arms: {}, purchases: [] };
    this.tally.guilds.push(Object.assign(guild, { tokens: 0, debt: 0, isDeleted: false }));
    return guild;
  }

  /** Comes before a day's first call. An operator's question is no visit. */
  async visit(guild, armsOf) {
    guild.days.add(this.today);
    for (const [experimentId, id] of Object.entries(await armsOf(guild.player)))
      guild.arms[experimentId] ??= { id, day: this.today };
    await guild.player.counters.list();
  }

  async buy(guild, offerId) {
    if (offerId === 'spend' && guild.tokens < 5) return;
    await guild.player.shop.buy({ shopId: 'stall', offerId });
    guild.steps.add(offerId);
    this.move(guild, 'shop.purchase', { earn: 7, spend: -5, browse: 0 }[offerId]);
  }

  async pay(guild, sandbox) {
    const { guildId } = guild.player;
    const [currency, price] = this.roll() < 0.8 ? ['EUR', 990 + 1000 * Math.floor(this.roll() * 5)] : ['JPY', 600_000];
    if (sandbox)
      await this.server.operator(purchasesContract.operations.setTester, { guildId, isTester: true, reason: 'A test' });
    const environment = sandbox ? 'Sandbox' : 'Production';
    const transaction = this.apple.transaction({ productId: 'tokens', currency, price, environment });
    await guild.player.purchases.apple({ signedTransaction: await this.apple.sign(transaction) });
    const purchase = { transaction, day: this.today, currency, micros: price * 1000, sandbox, countsForArm: true };
    guild.purchases.push(purchase);
    this.tally.payments.push({ day: this.today, purchase, paid: purchase.micros, refunded: 0 });
    this.move(guild, 'purchases.paid', 50);
  }

  /** Refunds the purchase, or reverses its refund. The store sends each notice twice. */
  async toggleRefund(guild, purchase) {
    const isRefund = (purchase.isRefunded = !purchase.isRefunded);
    const body = await this.apple.notification(isRefund ? 'REFUND' : 'REFUND_REVERSED', purchase.transaction);
    for (const _ of [1, 2]) expect((await postNotification(this.server.url, body)).status).toBe(200);
    await this.server.settle();
    this.tally.payments.push({
      day: this.today,
      purchase,
      paid: 0,
      refunded: isRefund ? purchase.micros : -purchase.micros,
    });
    if (guild.isDeleted) return;
    purchase.countsForArm = !isRefund;
    const covered = Math.min(50, isRefund ? guild.tokens : guild.debt);
    guild.debt += isRefund ? 50 - covered : -covered;
    this.move(guild, isRefund ? 'purchases.refunded' : 'purchases.refundReversed', isRefund ? -covered : 50 - covered);
  }

  async leave(guild) {
    await leave(guild.player);
    guild.isDeleted = true;
    this.move(guild, 'guild.deleted', -guild.tokens);
  }

  private move(guild, reason, amount) {
    if (amount === 0) return;
    this.tally.flows.push({ day: this.today, reason, amount });
    guild.tokens += amount;
    const settled = Math.min(guild.tokens, guild.debt);
    guild.debt -= settled;
    this.move(guild, 'debt.settled', -settled);
  }
}
