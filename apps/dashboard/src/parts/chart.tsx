import { useElementSize } from '@mantine/hooks';
import { useEffect, useRef } from 'react';
import UPlot from 'uplot';
import { compact } from '../format.js';

export const COLORS = { blue: '#4dabf7', orange: '#ffa94d', teal: '#38d9a9', red: '#ff6b6b', violet: '#b197fc' };

export interface Line {
  readonly label: string;
  readonly color: string;
  readonly values: (number | null)[];
}

const HEIGHT = 150;
const AXIS = {
  stroke: '#969eac',
  grid: { stroke: '#2d333f', width: 1 },
  ticks: { show: false },
  font: '11px system-ui',
};
const clock = (seconds: number, timeStyle: 'short' | 'medium') =>
  new Date(seconds * 1000).toLocaleTimeString('en-GB', { timeStyle });

function options(lines: Line[], width: number): UPlot.Options {
  const latest = (plot: UPlot, value: number | null, series: number, place: number | null) =>
    place === null ? plot.data[series]?.at(-1) : value;
  return {
    width,
    height: HEIGHT,
    padding: [6, 18, 0, 0],
    cursor: { y: false, drag: { x: false }, sync: { key: 'time' } },
    scales: { y: { range: (_, __, most) => [0, most > 0 ? most * 1.1 : 1] } },
    axes: [
      {
        ...AXIS,
        size: 24,
        space: 52,
        values: (_, times, __, ___, step) => times.map((at) => clock(at, step < 60 ? 'medium' : 'short')),
      },
      { ...AXIS, size: 42, values: (_, values) => values.map(compact) },
    ],
    series: [
      { label: 'At', value: (...where) => clock(latest(...where) ?? 0, 'medium') },
      ...lines.map(({ label, color }): UPlot.Series => ({
        label,
        stroke: color,
        fill: `${color}1a`,
        width: 1.5,
        value(...where) {
          const value = latest(...where);
          return typeof value === 'number' ? compact(value) : '–';
        },
      })),
    ],
  };
}

/** Lines over time. The legend shows the latest values, or those under the pointer. */
export function Chart({ times, lines }: { times: number[]; lines: Line[] }) {
  const { ref, width } = useElementSize<HTMLDivElement>();
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<UPlot>(undefined);
  const labels = lines.map(({ label }) => label).join();
  useEffect(() => {
    const made = (plot.current = new UPlot(options(lines, width), [[]], box.current!));
    return () => made.destroy();
  }, [width, labels]);
  useEffect(() => plot.current?.setData([times, ...lines.map(({ values }) => values)]));
  return (
    <div ref={ref} style={{ minHeight: HEIGHT + 28, overflow: 'hidden' }}>
      <div ref={box} />
    </div>
  );
}
