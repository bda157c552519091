import { Badge, Code, NativeSelect, Text } from '@mantine/core';
import { useState } from 'react';
import { analyticsContract, audiencesContract } from '#plugins/contracts';
import type { OutputOf } from '#protocol';
import { useHasOperation, useRead } from '../api.js';
import { number, percent, signed, time } from '../format.js';
import { Empty, Panel } from '../parts/layout.js';
import { DataTable } from '../parts/table.js';
import { moneyIn } from '../parts/money.js';
import { Outcome } from './outcome.js';
import { Footnote, REPORT_OPTIONS, ReportPage, total } from './report.js';

const { experiments } = analyticsContract.operations;
const { list } = audiencesContract.operations;

type Results = OutputOf<typeof experiments>['experiments'][number];
type Plan = OutputOf<typeof list>['experiments'][number];

const SHARES = { format: percent, formatDifference: (share: number) => `${signed(share * 100)} pt` };
/** Revenue for each guild is often less than the smallest coin. */
const FINE = { maximumSignificantDigits: 3 };

function stateOf({ period, nextPeriods: [next] }: Plan): string {
  if (period) return period.endsAt ? `Runs until ${time(period.endsAt)}` : 'Running';
  return next?.startsAt ? `Begins ${time(next.startsAt)}` : 'Ended';
}

function Experiment({
  id,
  isInRelease,
  arms,
  retention,
  conversion,
  revenue,
  plan,
}: Results & { plan: Plan | undefined }) {
  const [chosen, setCurrency] = useState('');
  const spending = revenue.find(({ currency }) => currency === chosen) ?? revenue[0];
  const armIds = arms.map((arm) => arm.id);
  const joined = total(arms, ({ guilds }) => guilds);
  const actions = (
    <>
      {revenue.length > 1 && (
        <NativeSelect
          size="xs"
          aria-label="Currency"
          data={revenue.map(({ currency }) => currency)}
          value={spending?.currency}
          onChange={({ target }) => setCurrency(target.value)}
        />
      )}
      {(plan || !isInRelease) && (
        <Badge variant="light" tt="none" color={plan?.period ? 'teal' : 'gray'}>
          {plan ? stateOf(plan) : 'Not in the live release'}
        </Badge>
      )}
    </>
  );
  return (
    <Panel title={id} note={plan?.description} actions={actions}>
      {plan?.requires && (
        <Text size="sm">
          For guilds with <Code>{plan.requires}</Code>
        </Text>
      )}
      <DataTable
        rows={arms}
        empty=""
        columns={{
          Arm: (arm) => arm.id,
          'Guilds joined#': ({ guilds }) => number(guilds),
          'Share#': ({ guilds }) => (joined > 0 ? percent(guilds / joined) : '–'),
          'Planned share#': (arm) => (plan ? percent(plan.arms.find((one) => one.id === arm.id)?.share ?? 0) : '–'),
        }}
      />
      {retention.map(({ day, arms }) => (
        <Outcome key={day} name={`Retention on day ${day}`} armIds={armIds} outcomes={arms} {...SHARES} />
      ))}
      <Outcome name="Conversion" armIds={armIds} outcomes={conversion} {...SHARES} />
      {spending && (
        <Outcome
          name={`Revenue a guild, in ${spending.currency}`}
          armIds={armIds}
          outcomes={spending.arms}
          format={moneyIn(spending.currency, FINE)}
          formatDifference={moneyIn(spending.currency, { ...FINE, signDisplay: 'exceptZero' })}
        />
      )}
    </Panel>
  );
}

export function Experiments() {
  const plans = useRead(list, {}, { ...REPORT_OPTIONS, enabled: useHasOperation()(list) }).data?.experiments;
  return (
    <ReportPage title="Experiments" query={useRead(experiments, {}, REPORT_OPTIONS)}>
      {(report) => (
        <>
          {report.experiments.map((results) => (
            <Experiment key={results.id} {...results} plan={plans?.find(({ id }) => id === results.id)} />
          ))}
          {report.experiments.length === 0 && (
            <Empty>The game has had no experiment. Add one to the folder experiments/.</Empty>
          )}
          <Footnote>
            A guild joins with its first request while it has an arm. Conversion and revenue count its real purchases of
            the next 30 days, less refunds, so they are still rising for recent guilds. Ranges are 95% confidence
            intervals: of twenty comparisons of equal arms, about one shows a difference. Choose the measure and the
            last day beforehand.
          </Footnote>
        </>
      )}
    </ReportPage>
  );
}
