import { NativeSelect, SegmentedControl, SimpleGrid } from '@mantine/core';
import { analyticsContract } from '#plugins/contracts';
import type { OutputOf } from '#protocol';
import { useRead } from '../api.js';
import { number, percent } from '../format.js';
import { COLORS } from '../parts/chart.js';
import { Empty, Panel } from '../parts/layout.js';
import { type Columns, DataTable, useParameter } from '../parts/table.js';
import { DayChart } from './day-chart.js';
import { DayTable } from './day-table.js';
import { currencyName, MICROS, moneyIn, storeName } from '../parts/money.js';
import { Figures, Footnote, REPORT_OPTIONS, ReportPage, total, useSpan } from './report.js';

const { revenue } = analyticsContract.operations;

type Report = OutputOf<typeof revenue>;
type Sales = Omit<Report['currencies'][number], 'currency'>;

const MODES = [
  { value: 'real', label: 'Real' },
  { value: 'sandbox', label: 'Sandbox' },
];

const salesColumns = <Row extends Sales>(currencyOf: (row: Row) => string): Columns<Row> => ({
  'Net#': (row) => moneyIn(currencyOf(row))(row.netMicros),
  'Refunded#': (row) => moneyIn(currencyOf(row))(row.refundedMicros),
  'Purchases#': (row) => number(row.purchases),
  'Refunds#': (row) => number(row.refunds),
});

function InCurrency({ currencies, days, products, currency }: Report & { currency: string }) {
  const money = moneyIn(currency);
  const [gross, refunded] = [total(days, (day) => day.grossMicros), total(days, (day) => day.refundedMicros)];
  return (
    <>
      <Figures
        values={{
          [`Net, in ${currency}`]: money(gross - refunded),
          Paid: money(gross),
          Refunded: `${money(refunded)}${gross > 0 ? ` (${percent(refunded / gross)})` : ''}`,
          Purchases: number(total(days, (day) => day.purchases)),
        }}
      />
      <Panel title="Paid and refunded" note={`${currency} a day`}>
        <DayChart
          days={days}
          format={(amount) => money(amount * MICROS)}
          series={[
            { label: 'Paid', color: COLORS.teal, values: days.map((day) => day.grossMicros / MICROS) },
            { label: 'Refunded', color: COLORS.red, values: days.map((day) => -day.refundedMicros / MICROS) },
          ]}
        />
      </Panel>
      <SimpleGrid cols={{ base: 1, lg: 2 }}>
        <Panel title="Currencies" note="never converted or added up">
          <DataTable
            rows={currencies}
            empty="There were no purchases in this time."
            columns={{
              Currency: (row) => currencyName(row.currency),
              ...salesColumns<Report['currencies'][number]>((row) => row.currency),
            }}
          />
        </Panel>
        <Panel title="Products" note={`in ${currency}`}>
          <DataTable
            rows={products}
            empty="Nothing was bought in this currency."
            columns={{
              Product: ({ name }) => name,
              Store: ({ store }) => storeName(store),
              ...salesColumns(() => currency),
            }}
          />
        </Panel>
      </SimpleGrid>
      <DayTable
        days={days}
        columns={{ ...salesColumns(() => currency), 'Payers, in any currency#': (day) => number(day.payers) }}
      />
    </>
  );
}

export function Revenue() {
  const [days, spanPicker] = useSpan();
  const [chosen, setCurrency] = useParameter('currency');
  const [mode, setMode] = useParameter('purchases', 'real');
  const sandbox = mode === 'sandbox';
  const query = useRead(revenue, { days, sandbox, currency: chosen || undefined }, REPORT_OPTIONS);
  const { currency: shown, currencies = [] } = query.data ?? {};
  const actions = (
    <>
      {shown && (
        <NativeSelect
          size="xs"
          aria-label="Currency"
          data={Array.from(new Set([...currencies.map((row) => row.currency), shown]), (value) => ({
            value,
            label: currencyName(value),
          }))}
          value={chosen || shown}
          onChange={({ target }) => setCurrency(target.value)}
        />
      )}
      <SegmentedControl size="xs" aria-label="Purchases" data={MODES} value={mode} onChange={setMode} />
      {spanPicker}
    </>
  );
  return (
    <ReportPage title={sandbox ? 'Sandbox purchases' : 'Revenue'} query={query} actions={actions}>
      {({ currency, ...report }) => (
        <>
          {currency ? (
            <InCurrency {...report} currency={currency} />
          ) : (
            <Empty>No {sandbox ? 'test' : 'real'} purchase was made in a store in this time.</Empty>
          )}
          <Footnote>
            {sandbox ? 'No money moved for these.' : "Amounts are what players paid, before the store's share."} A
            refund counts on the day on which it comes, and its reversal undoes it on its own day. Shaded days are not
            complete.
          </Footnote>
        </>
      )}
    </ReportPage>
  );
}
