import { Box } from '@mantine/core';
import { COLORS } from './chart.js';

const at = (share: number) => `${share * 100}%`;

/** A bar between two shares of a cell's width, with a line at `axis` and a dot at `mark`. */
export const Bar = ({
  from = 0,
  to,
  axis,
  mark,
  color = COLORS.blue,
}: {
  from?: number;
  to: number;
  axis?: number;
  mark?: number;
  color?: string;
}) => (
  <Box pos="relative" h={16} miw={120} aria-hidden>
    {axis !== undefined && <Box pos="absolute" left={at(axis)} top={-8} bottom={-8} w={1} bg="dark.3" />}
    <Box pos="absolute" left={at(Math.min(from, to))} w={at(Math.abs(to - from))} top={4} h={8} bdrs={2} bg={color} />
    {mark !== undefined && <Box pos="absolute" left={at(mark)} top={1} w={3} h={14} bdrs={2} bg="white" />}
  </Box>
);

/** From the middle: gains to the right, and losses to the left. */
export const DivergingBar = ({ value, most }: { value: number; most: number }) => (
  <Bar from={0.5} axis={0.5} to={0.5 + value / (most || 1) / 2} color={value > 0 ? COLORS.blue : COLORS.orange} />
);
