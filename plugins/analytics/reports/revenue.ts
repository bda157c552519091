import { purchasesContract } from '../../purchases/contract/index.js';
import { dateOf } from '../days.js';
import { modeOf, SALES_FIGURES } from '../rollup/totals.js';
import { openReport, type Range, type Reader, sumTotals } from './report.js';

const SALES = SALES_FIGURES.map((figure) => `sales.${figure}` as const);
const PRODUCT = SALES_FIGURES.map((figure) => `product.${figure}` as const);

type Sums = Pick<Awaited<ReturnType<typeof sumTotals>>, 'get'>;

function salesOf(sums: Sums, metrics: readonly string[], key: string | number) {
  const [purchases = 0, refunds = 0, grossMicros = 0, refundedMicros = 0] = metrics.map((one) => sums.get(one, key));
  return { purchases, refunds, grossMicros, refundedMicros, netMicros: grossMicros - refundedMicros };
}

export async function revenue(server: Reader, input: Range & { currency?: string | undefined; sandbox: boolean }) {
  const { first, last, days, header, statusOf } = await openReport(server, input);
  const ofMode = { first, last, subject: modeOf(input.sandbox) };
  const byCurrency = await sumTotals(server, SALES, ofMode, 'metric', 'detail');
  const currencies = byCurrency
    .distinct('detail')
    .map((currency) => ({ currency, ...salesOf(byCurrency, SALES, currency) }))
    .sort((a, b) => b.purchases - a.purchases || a.currency.localeCompare(b.currency));

  const currency = input.currency ?? currencies[0]?.currency ?? null;
  const ofCurrency = { first, last, subject: `${ofMode.subject} ${currency}` };
  const [byDay, byProduct, payers] = await Promise.all([
    sumTotals(server, PRODUCT, ofCurrency, 'metric', 'day'),
    sumTotals(server, PRODUCT, ofCurrency, 'metric', 'detail'),
    sumTotals(server, ['payers'], ofMode, 'day'),
  ]);
  const products = byProduct.distinct('detail').map((detail) => {
    const [store = '', productId = ''] = detail.split(' ');
    const name = server.content.of(purchasesContract).find('products', productId)?.name ?? productId;
    return { productId, name, store, ...salesOf(byProduct, PRODUCT, detail) };
  });
  return {
    ...header,
    currencies,
    currency,
    days: days.map((day) => ({
      date: dateOf(day),
      status: statusOf(day),
      ...salesOf(byDay, PRODUCT, day),
      payers: payers.get(day),
    })),
    products: products.sort((a, b) => b.netMicros - a.netMicros),
  };
}
