import { Alert, SimpleGrid, Stack } from '@mantine/core';
import type { RefightReport } from '#protocol/admin';
import { number, percent, signed } from '../format.js';
import { DivergingBar } from '../parts/bars.js';
import { Figure, Panel, To } from '../parts/layout.js';
import { DataTable } from '../parts/table.js';

const ENDINGS = { a: 'won', b: 'lost', draw: 'drawn' };

function Comparison({ heading, rows }: { heading: string; rows: RefightReport['relics'] }) {
  const most = Math.max(0.05, ...rows.map(({ before, after }) => Math.abs(after - before)));
  return (
    <DataTable
      rows={rows}
      empty="None took part."
      columns={{
        [heading]: ({ name }) => name,
        'Battles#': ({ battles }) => number(battles),
        'Now#': ({ before }) => percent(before),
        'After#': ({ after }) => percent(after),
        'Points#': ({ before, after }) => signed((after - before) * 100),
        '(Change)': ({ before, after }) => <DivergingBar value={after - before} most={most} />,
      }}
    />
  );
}

const NOT_FOUGHT = {
  failed: { color: 'red', title: 'Battles end in an error under this release' },
  skipped: { color: 'yellow', title: 'Battles that cannot be fought under both releases' },
};

function NotFought({ status, unfought }: { status: keyof typeof NOT_FOUGHT } & Pick<RefightReport, 'unfought'>) {
  const causes = unfought.filter((one) => one.status === status);
  return (
    causes.length > 0 && (
      <Alert {...NOT_FOUGHT[status]}>
        {causes.map(({ cause, battles, exampleId }) => (
          <div key={cause}>
            {cause} (
            <To href={`/battles/${exampleId}`}>
              {battles === 1 ? 'one battle' : `${number(battles)} battles, such as this`}
            </To>
            )
          </div>
        ))}
      </Alert>
    )
  );
}

function withoutFlips(compared: number, others: number): string {
  if (others === 0) return 'Every battle ends as it does now.';
  return compared === 0 ? 'No battle could be compared.' : `None among the ${number(compared)} that could be compared.`;
}

export const Refight = ({
  battles,
  failed,
  skipped,
  unfought,
  flipped,
  secondsBefore,
  secondsAfter,
  relics,
  newRelics,
  encounters,
  flips,
}: RefightReport) => (
  <>
    <NotFought status="failed" unfought={unfought} />
    <NotFought status="skipped" unfought={unfought} />
    <SimpleGrid cols={{ base: 2, md: 5 }}>
      <Figure label="Battles re-fought">{number(battles)}</Figure>
      <Figure label="Outcomes that flip">
        {number(flipped)} ({percent(flipped / (battles || 1))})
      </Figure>
      <Figure label="Mean length">
        {number(secondsBefore)} s → {number(secondsAfter)} s
      </Figure>
      <Figure label="End in an error">{number(failed)}</Figure>
      <Figure label="Cannot be fought under both">{number(skipped)}</Figure>
    </SimpleGrid>
    <SimpleGrid cols={{ base: 1, lg: 2 }} style={{ alignItems: 'start' }}>
      <Panel title="Relics" note="How often a team with it beats a team without.">
        <Comparison heading="Relic" rows={relics} />
      </Panel>
      <Stack miw={0}>
        <Panel title="Encounters" note="How often players win.">
          <Comparison heading="Encounter" rows={encounters} />
        </Panel>
        {newRelics.length > 0 && (
          <Panel title="Newly fielded" note="How often its side wins, now without it and after with it.">
            <Comparison heading="Relic" rows={newRelics} />
          </Panel>
        )}
        <Panel title="Flips" note={flipped > flips.length && `The newest ${flips.length}.`}>
          <div style={{ maxHeight: 300, overflow: 'auto' }}>
            <DataTable
              rows={flips}
              empty={withoutFlips(battles, failed + skipped)}
              columns={{
                Battle: ({ id }) => <To href={`/battles/${id}`}>{id.slice(-12)}</To>,
                Now: ({ before }) => ENDINGS[before],
                After: ({ after }) => ENDINGS[after],
              }}
            />
          </div>
        </Panel>
      </Stack>
    </SimpleGrid>
  </>
);
