import { Badge, Box, Group, SimpleGrid, Table } from '@mantine/core';
import { heatColor } from '#lab/heat';
import type { BalanceReport } from '#protocol/admin';
import { compact, number, percent } from '../format.js';
import { Bar } from '../parts/bars.js';
import { COLORS } from '../parts/chart.js';
import { Figure, Panel } from '../parts/layout.js';
import { DataTable } from '../parts/table.js';

const HeatMap = ({ relics }: BalanceReport) => (
  <Table.ScrollContainer minWidth={400} type="native">
    <table className="heat-map">
      <thead>
        <tr>
          <th aria-label="Relic" />
          {relics.map(({ id, name }) => (
            <th key={id} scope="col">
              <span>{name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {relics.map(({ id, name, against }) => (
          <tr key={id}>
            <th scope="row">{name}</th>
            {against.map((rate, place) =>
              rate === null ? (
                <td key={place} />
              ) : (
                <td
                  key={place}
                  style={{ background: heatColor(rate) }}
                  title={`${name} against ${relics[place]?.name}`}
                >
                  {Math.round(rate * 100)}
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  </Table.ScrollContainer>
);

export function Balance(report: BalanceReport) {
  const { battles, timeouts, meanSeconds, relics, durations } = report;
  const reach = Math.max(...relics.flatMap(({ low, high }) => [1500 - low, high - 1500]));
  const scale = (rating: number) => 0.5 + (rating - 1500) / reach / 2;
  const most = Math.max(...durations.map((step) => step.battles));
  return (
    <>
      <SimpleGrid cols={{ base: 2, md: 4 }}>
        <Figure label="Battles">{number(battles)}</Figure>
        <Figure label="Mean length">{number(meanSeconds)} s</Figure>
        <Figure label="Timeouts">{number(timeouts)}</Figure>
        <Figure label="Dominant or useless relics">{relics.filter(({ verdict }) => verdict).length}</Figure>
      </SimpleGrid>
      <Panel
        title="Match-ups"
        note="How often, in percent, the team with the row's relic beat the team with the column's."
      >
        <HeatMap {...report} />
      </Panel>
      <Panel title="Ratings" note="1500 wins half of its battles. The bar is the 95% interval.">
        <DataTable
          rows={relics}
          empty=""
          columns={{
            Relic: ({ name, verdict }) => (
              <>
                {name}{' '}
                {verdict && (
                  <Badge size="xs" color="red" variant="light">
                    {verdict}
                  </Badge>
                )}
              </>
            ),
            Rarity: ({ rarity }) => rarity,
            'Wins#': ({ winRate }) => percent(winRate),
            'Rating#': ({ rating }) => rating,
            '(Interval)': ({ low, high, rating }) => (
              <div style={{ minWidth: 260 }}>
                <Bar from={scale(low)} to={scale(high)} mark={scale(rating)} axis={0.5} />
              </div>
            ),
            'Interval#': ({ low, high }) => `${low}–${high}`,
            'Mean length#': (relic) => `${relic.meanSeconds.toFixed(1)} s`,
            'Timeouts#': (relic) => number(relic.timeouts),
          }}
        />
      </Panel>
      <Panel title="Durations" note="Battles by their length in seconds.">
        <Group gap={2} align="end" wrap="nowrap" fz={11} ta="center" style={{ overflowX: 'auto' }}>
          {durations.map((step) => (
            <Box key={step.fromSeconds} flex={1} miw={28}>
              {step.battles > 0 && compact(step.battles)}
              <Box h={(step.battles / most) * 120} bg={COLORS.blue} />
              <Box c="dimmed" ta="left">
                {step.fromSeconds}
              </Box>
            </Box>
          ))}
        </Group>
      </Panel>
    </>
  );
}
