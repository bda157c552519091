import { differenceOf, meanOf, shareOf } from '#server';
import { audiencesContract } from '../../audiences/contract.js';
import { readArms } from '../collect/arms.js';
import { EXPERIMENT_DAYS, type Outcome } from '../contract/views.js';
import { openReport, type Reader, sum, sumTotals } from './report.js';

/** Spending is so skewed that the normal approximation says nothing about fewer payers. */
const LEAST_PAYERS = 10;

type Measured = Omit<Outcome, 'difference'>;

function share(count: number, guilds: number): Measured {
  const interval = guilds > 0 ? shareOf(count, guilds) : null;
  return { guilds, count, value: interval?.value ?? null, interval };
}

function revenuePerGuild(guilds: number, payers: number, micros: number, squares: number): Measured {
  const interval = payers >= LEAST_PAYERS ? meanOf(guilds, micros, squares) : null;
  return { guilds, count: payers, value: guilds > 0 ? micros / guilds : null, interval };
}

const compared = (arms: readonly Measured[]): Outcome[] =>
  arms.map((arm, place) => {
    const control = arms[0]!.interval;
    return { ...arm, difference: place > 0 && arm.interval && control ? differenceOf(arm.interval, control) : null };
  });

export async function experiments(server: Reader) {
  const { header, today, statusOf } = await openReport(server, {});
  let lastComplete = today;
  while (['open', 'pending'].includes(statusOf(lastComplete))) lastComplete--;
  const byArm = ['metric', 'subject', 'detail'] as const;
  const [lastArms, totals, ...returns] = await Promise.all([
    readArms(server.database),
    sumTotals(server, ['arm.joined', 'arm.converted', 'arm.payers', 'arm.micros', 'arm.microsSquared'], {}, ...byArm),
    ...EXPERIMENT_DAYS.map((age) =>
      sumTotals(server, ['arm.joined', `arm.returned.${age}`], { last: lastComplete - age }, ...byArm),
    ),
  ]);
  const live = server.content.of(audiencesContract);

  function resultsOf(id: string) {
    const rowsOf = (metric: string) =>
      totals.rows.filter((row) => row.metric === metric && row.subject === id && row.value > 0);
    const experiment = live.find('experiments', id);
    const joined = rowsOf('arm.joined').map(({ detail }) => detail);
    const planned = experiment?.arms.map((arm) => arm.id) ?? lastArms.get(id) ?? [];
    const arms = [...new Set([...planned, ...joined.sort()])];
    const sizeOf = (arm: string) => totals.get('arm.joined', id, arm);
    const spending = (metric: string, arm: string, currency: string) => totals.get(metric, id, `${arm} ${currency}`);
    const payersIn = (currency: string) => sum(arms.map((arm) => spending('arm.payers', arm, currency)));
    const currencies = [...new Set(rowsOf('arm.payers').map(({ detail }) => detail.split(' ')[1]!))].sort();
    return {
      id,
      isInRelease: experiment !== undefined,
      arms: arms.map((arm) => ({ id: arm, guilds: sizeOf(arm) })),
      retention: EXPERIMENT_DAYS.map((day, place) => {
        const { get } = returns[place]!;
        return {
          day,
          arms: compared(arms.map((arm) => share(get(`arm.returned.${day}`, id, arm), get('arm.joined', id, arm)))),
        };
      }),
      conversion: compared(arms.map((arm) => share(totals.get('arm.converted', id, arm), sizeOf(arm)))),
      revenue: currencies
        .sort((a, b) => payersIn(b) - payersIn(a))
        .map((currency) => {
          const measure = (arm: string) => {
            const [payers = 0, micros = 0, squares = 0] = ['arm.payers', 'arm.micros', 'arm.microsSquared'].map(
              (metric) => spending(metric, arm, currency),
            );
            return revenuePerGuild(sizeOf(arm), payers, micros, squares);
          };
          return { currency, arms: compared(arms.map(measure)) };
        }),
    };
  }

  const ids = new Set([...live.list('experiments').map(({ id }) => id), ...totals.distinct('subject').sort()]);
  return { ...header, experiments: Array.from(ids, resultsOf) };
}
