import { type Context, writer } from '#actors';
import { GUILD } from '#platform';
import { Problem } from '#protocol';
import { leastGoods, multiplyGoods, slugOf, sumGoods } from '#server';
import { BookDraft, RETURNED } from '../drafts/book-draft.js';
import { type Cause, DEBT_PREFIX, type Holdings, post } from '../ledger/book.js';
import type { Release } from '../releases/release.js';
import { admitCharacters, convertDuplicates } from './arrivals.js';
import { SETTLED, settleDebts } from './debts.js';
import { requireSpareCopies } from './inventory.js';
import type { GuildPlugins } from './read-context.js';
import { refillsBefore } from './refills.js';
import type { GuildDocument, GuildState } from './state.js';

const writeGuild = writer<{ slug: string; document: GuildDocument }>({
  columns: { slug: 'text', document: 'jsonb' },
  key: () => '',
  sql: (source) => `
    INSERT INTO guilds (id, name, slug, document) SELECT actor, document ->> 'name', slug, document FROM ${source}
    ON CONFLICT (id) DO UPDATE SET name = excluded.name, slug = excluded.slug, document = excluded.document`,
});

export class GuildDraft extends BookDraft<GuildState, GuildPlugins> {
  constructor(state: GuildState, context: Context, release: Release, plugins: GuildPlugins) {
    super(GUILD, state, context, release, plugins);
  }

  override post(changes: Holdings, cause: Cause): void {
    if (this.document.deletedAt !== null) return this.postToDeleted(changes, cause);
    this.postRefills(changes);
    super.post(changes, cause);
  }

  /** Energy that has refilled over time is posted to the ledger when that currency next changes. It pays debts first. */
  postRefills(changes: Holdings): void {
    const due = refillsBefore(this, changes);
    if (!due) return;
    super.post(due.gains, { reason: 'refill' });
    this.update({ refilledAt: due.refilledAt });
    if (Object.keys(this.document.debts).length === 0) return;
    const settled = multiplyGoods(leastGoods(due.gains, this.document.debts), -1);
    super.post(settled, SETTLED);
    this.postDebts(settled, SETTLED);
  }

  /** The only way in which debts change. */
  postDebts(changes: Holdings, cause: Cause): void {
    const { debts, ledgerLength } = this.document;
    const { book, entries } = post({ holdings: debts, ledgerLength }, changes, cause, this.now);
    if (entries.length === 0) return;
    const rows = entries.map((entry) => ({ ...entry, asset: DEBT_PREFIX + entry.asset }));
    this.record({ debts: book.holdings, ledgerLength: book.ledgerLength }, rows);
  }

  /**
   * Income settles debts once its handler has returned, so that a handler can still pass on what it has received.
   * What the listeners then grant is income too.
   */
  override runListeners(): void {
    settleDebts(this);
    super.runListeners();
    settleDebts(this);
    super.runListeners();
  }

  /** Goods that change hands are never converted, since what was sent must equal what is received. */
  override grant(goods: Holdings, cause: Cause): Holdings {
    const arrived = cause.transfer ? goods : convertDuplicates(this, goods).rewards;
    this.post(arrived, cause);
    admitCharacters(this, arrived);
    return arrived;
  }

  /** Refuses copies that are in use, and lets plugins' guards refuse the others. */
  override giveUp(goods: Holdings, cause: Cause): void {
    const copies = Object.entries(goods).filter(([asset, count]) => asset.includes(':') && count > 0);
    for (const [asset, count] of copies) requireSpareCopies(this, asset, count);
    if (copies.length > 0) {
      const holdings = sumGoods(this.document.holdings, multiplyGoods(goods, -1));
      this.plugins.guard(this, 'goods.giveUp', { goods, holdings });
    }
    this.pay(goods, cause);
  }

  /** Takes in the message's goods, writes off any `excess` among them, and tells the client of the rest. */
  receiveAndPush(reason: string, reference?: string, excess?: (goods: Holdings) => Holdings): Holdings {
    let goods = this.receive(reason, reference);
    if (excess) {
      const lost = excess(goods);
      this.pay(lost, { reason: 'forfeited', reference });
      const kept = Object.entries(sumGoods(goods, multiplyGoods(lost, -1)));
      goods = Object.fromEntries(kept.filter(([, amount]) => amount > 0));
    }
    this.pushes.push({ event: 'goods.received', data: { goods, reason } });
    return goods;
  }

  /** Sets every holding and debt to zero, with ledger rows. */
  forfeit(): void {
    super.post(multiplyGoods(this.document.holdings, -1), { reason: 'guild.deleted' });
    this.postDebts(multiplyGoods(this.document.debts, -1), { reason: 'guild.deleted' });
  }

  protected override finish(): void {
    const before = this.base.document;
    if (before.version > 0 && before.name !== this.document.name) this.plugins.renamed(this);
    super.finish();
  }

  protected store(document: GuildDocument) {
    return writeGuild({ slug: slugOf(document.name), document });
  }

  /** Goods that return to a deleted guild cannot be refused, so they are credited and at once written off. */
  private postToDeleted(changes: Holdings, cause: Cause): void {
    if (Object.values(changes).every((amount) => amount === 0)) return;
    if (cause.reason !== RETURNED && cause.reason !== 'battle.refund')
      throw new Problem('not_found', `Guild ${this.id} has been deleted.`);
    super.post(changes, cause);
    this.forfeit();
  }
}
