import { Progress as Bar } from '@mantine/core';
import { number } from '../format.js';

export const Progress = ({ value, goal, label }: { value: number; goal: number; label: string }) => (
  <div style={{ minWidth: 80, maxWidth: 180 }}>
    {number(value)} of {number(goal)}
    <Bar size="xs" value={(100 * value) / goal} aria-label={label} />
  </div>
);
