// What the kernel knows of a guild's past. Each source gives its entries newest first.
import { z } from 'zod';
import { uuid } from '#protocol';
import { own, pagedSection, type TimelineEntry, type TimelineSource, wholeSection } from '#server';
import { type Database, Prisma } from '#store';
import { type Battle, findBattles, newestBefore } from '../../battle-records/rows.js';
import type { ReadContext } from '../../guild/read-context.js';
import { DEBT_PREFIX } from '../../ledger/book.js';
import { ledgerRows } from '../../ledger/pages.js';
import type { Releases } from '../../releases/releases.js';
import { partiesOf } from '../opponents.js';

export type Sources = Readonly<Record<string, TimelineSource<ReadContext>>>;

/** Most changes have fewer rows than this, so one query usually fills a page. */
const ROWS_PER_CHANGE = 3;
const SPARE_ROWS = 20;

/** The rows of one change make one entry, so that a purchase shows its price beside what it brought. */
function ledger(database: Database, filter?: Prisma.Sql): TimelineSource<ReadContext> {
  async function changes({ id: ownerId }: ReadContext, before: number | undefined, limit: number) {
    const entries: (TimelineEntry & { number: number; goods: Record<string, number> })[] = [];
    const count = ROWS_PER_CHANGE * limit + SPARE_ROWS;
    // Only the beginning of one more entry shows that the last is whole.
    for (let hasMore = true; hasMore && entries.length <= limit;) {
      const rows = await ledgerRows(database, ownerId, entries.at(-1)?.number ?? before, count, filter);
      hasMore = rows.length === count;
      for (const { number, at, reason, reference, asset, amount } of rows) {
        const last = entries.at(-1);
        const isSameChange = last && +last.at === +at && last.title === reason && last.note === reference;
        const sum = (isSameChange && own(last.goods, asset)) || 0;
        // A gain and a loss of one asset stay apart, since they might add up to nothing.
        if (isSameChange && sum * amount >= 0) {
          last.number = number;
          last.goods[asset] = sum + amount;
        } else {
          const battleId = reason.startsWith('battle.') ? uuid.safeParse(reference).data : undefined;
          entries.push({ number, at, title: reason, note: reference, goods: { [asset]: amount }, battleId });
        }
      }
    }
    return entries.slice(0, limit);
  }
  return pagedSection(z.int32(), changes, ({ number }) => number);
}

function outcomeOf({ status, winner }: Battle, side: 'a' | 'b'): string {
  if (status === 'failed') return 'A battle failed';
  if (!winner) return 'Is fighting';
  return winner === 'draw' ? 'Drew' : winner === side ? 'Won' : 'Lost';
}

const battles = (database: Database, releases: Releases, side: 'a' | 'b') =>
  pagedSection(
    uuid,
    async ({ id }: ReadContext, lt, take) => {
      const whose = Prisma.raw(side === 'a' ? 'guild_id' : 'defender_id');
      const rows = await findBattles(database, Prisma.sql`${whose} = ${id}::uuid AND ${newestBefore(lt, take)}`);
      const { guilds, opponents } = await partiesOf(database, releases, rows);
      return rows.map((battle, place) => {
        const other = side === 'a' ? opponents[place] : guilds.get(battle.guildId) || 'a deleted guild';
        const title = `${outcomeOf(battle, side)} against ${other}`;
        return { at: battle.createdAt, title: side === 'a' ? title : `${title}, as the defender`, battleId: battle.id };
      });
    },
    ({ battleId }) => battleId,
  );

const operators = (database: Database) =>
  pagedSection(
    z.int(),
    async ({ id: target }: ReadContext, lt, take) => {
      const rows = await database.auditEntry.findMany({ where: { target, id: { lt } }, orderBy: { id: 'desc' }, take });
      return rows.map(({ action, reason, details, ...row }) => ({
        ...row,
        title: action,
        note: reason,
        details: details as object,
      }));
    },
    ({ id }) => Number(id),
  );

export const debtSource = (database: Database) => ledger(database, Prisma.sql`starts_with(asset, ${DEBT_PREFIX})`);

/** Of entries of the same moment, those of an earlier source are listed first. So an effect stands above its cause. */
export const kernelSources = (database: Database, releases: Releases, ofPlugins: Sources): Sources => ({
  ledger: ledger(database),
  battles: battles(database, releases, 'a'),
  defences: battles(database, releases, 'b'),
  ...ofPlugins,
  operators: operators(database),
  founding: wholeSection(({ state }) => [{ at: state.document.foundedAt, title: 'Founded the guild' }]),
});
