// Every figure is a sum in the table `analytics_totals`, which names no guild.
import type { Prisma } from '#server';

/** These names are stored. Each comment gives the subject, the day and the detail, where a metric has them. */
export type Metric =
  | 'founded' // By day.
  | 'active' // By day.
  | 'weekly' // By day: the change since the day before.
  | 'monthly' // The same.
  | 'returned' // The days since the founding; the day of the founding.
  | 'step' // The funnel; the day of the founding; the step.
  | 'entries' // The asset.
  | 'sources' // The asset; the day; the reason.
  | 'sinks' // The same.
  | `sales.${SalesFigure}` // `real` or `sandbox`; the day; the currency.
  | `product.${SalesFigure}` // That subject and the currency; the day; the store and the product.
  | 'payers' // `real` or `sandbox`; the day.
  | 'arm.joined' // The experiment; the day of joining; the arm.
  | `arm.returned.${number}` // The same.
  | 'arm.converted' // The experiment; the arm.
  | `arm.${'payers' | 'micros' | 'microsSquared'}`; // The experiment; the arm and the currency.

export const SALES_FIGURES = ['purchases', 'refunds', 'grossMicros', 'refundedMicros'] as const;
type SalesFigure = (typeof SALES_FIGURES)[number];

export const modeOf = (sandbox: boolean) => (sandbox ? 'sandbox' : 'real');

interface Place {
  readonly subject?: string;
  readonly day?: number;
  readonly detail?: string;
}

/** What one batch adds to the totals. */
export class Totals {
  private readonly rows = new Map<string, Required<Place> & { metric: Metric; value: bigint }>();

  add(metric: Metric, { subject = '', day = 0, detail = '' }: Place, amount: number | bigint): void {
    const key = `${metric}\n${subject}\n${day}\n${detail}`;
    const row = this.rows.get(key);
    if (row) row.value += BigInt(amount);
    else this.rows.set(key, { metric, subject, day, detail, value: BigInt(amount) });
  }

  async save(transaction: Prisma.TransactionClient): Promise<void> {
    const rows = [...this.rows.values()].flatMap((row) => (row.value === 0n ? [] : { ...row, value: `${row.value}` }));
    if (rows.length === 0) return;
    await transaction.$executeRaw`
      INSERT INTO analytics_totals AS total
      SELECT * FROM json_populate_recordset(NULL::analytics_totals, ${JSON.stringify(rows)}::json)
      ON CONFLICT (metric, subject, day, detail) DO UPDATE SET value = total.value + excluded.value`;
  }
}
