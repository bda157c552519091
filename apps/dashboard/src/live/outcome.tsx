// One measure of an experiment, for each arm.
import { Badge, Text } from '@mantine/core';
import type { ArmOutcome } from '#plugins/contracts';
import { number } from '../format.js';
import { Bar } from '../parts/bars.js';
import { COLORS } from '../parts/chart.js';

interface Props {
  name: string;
  armIds: readonly string[];
  outcomes: readonly ArmOutcome[];
  format: (value: number) => string;
  formatDifference: (value: number) => string;
}

function Verdict({
  difference,
  format,
}: {
  difference: NonNullable<ArmOutcome['difference']>;
  format: Props['format'];
}) {
  const { value, low, high } = difference;
  const [label, color] = low > 0 ? ['Higher', 'teal'] : high < 0 ? ['Lower', 'red'] : ['No clear difference', 'gray'];
  return (
    <>
      <Badge size="sm" variant="light" tt="none" mr="xs" color={color}>
        {label}
      </Badge>
      {format(value)} ({format(low)} to {format(high)})
    </>
  );
}

export function Outcome({ name, armIds, outcomes, format, formatDifference }: Props) {
  const most = Math.max(...outcomes.map(({ interval }) => interval?.high ?? 0));
  return (
    <div className="outcome" role="group" aria-label={name}>
      <Text size="sm" fw={600} c="bright">
        {name}
      </Text>
      {outcomes.every(({ guilds }) => guilds === 0) ? (
        <Text size="sm" c="dimmed">
          No guild has been in it long enough.
        </Text>
      ) : (
        outcomes.map(({ guilds, count, value, interval, difference }, place) => (
          <div key={place}>
            <span>{armIds[place]}</span>
            <span>
              <b>{value === null ? '–' : format(value)}</b>{' '}
              <Text span size="xs" c="dimmed">
                {interval
                  ? `${format(Math.max(0, interval.low))} to ${format(interval.high)}`
                  : 'too few for an interval'}{' '}
                · {number(count)} of {number(guilds)}
              </Text>
            </span>
            <div>
              {interval && (
                <Bar
                  from={Math.max(0, interval.low) / most}
                  to={interval.high / most}
                  mark={interval.value / most}
                  color={place === 0 ? '#6b7382' : COLORS.blue}
                />
              )}
            </div>
            <Text component="div" size="xs" c="dimmed">
              {difference ? (
                <Verdict difference={difference} format={formatDifference} />
              ) : (
                place === 0 && 'The control'
              )}
            </Text>
          </div>
        ))
      )}
    </div>
  );
}
