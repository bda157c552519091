import { Text } from '@mantine/core';
import type { audiencesContract } from '#plugins/contracts';
import type { OutputOf } from '#protocol';
import { compact, number, time } from '../format.js';

export type Sizes = OutputOf<typeof audiencesContract.operations.sizes>;

/** An estimate is rounded, so that it does not pass for a count. */
export const Size = ({ value, low, high }: Sizes['everyone']['guilds']) =>
  low === high ? (
    number(value)
  ) : (
    <>
      about {compact(value)}{' '}
      <Text span size="xs" c="dimmed" style={{ whiteSpace: 'nowrap' }}>
        ({compact(low)} to {compact(high)})
      </Text>
    </>
  );

export const howMeasured = ({ isExact, sampled, measuredAt }: Sizes) =>
  isExact
    ? `Counted at ${time(measuredAt)}.`
    : `Estimated at ${time(measuredAt)} from ${number(sampled)} random guilds, with 95% confidence intervals.`;
