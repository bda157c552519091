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
export const AXIS = {
  stroke: '#969eac',
  grid: { stroke: '#2d333f', width: 1 },
  ticks: { show: false },
  font: '11px system-ui',
};
const clock = (seconds: number, timeStyle: 'short' | 'medium') =>
  new Date(seconds * 1000).toLocaleTimeString('en-GB', { timeStyle });

function timeOptions(lines: Line[]): Omit<UPlot.Options, 'width'> {
  const latest = (plot: UPlot, value: number | null, series: number, place: number | null) =>
    place === null ? plot.data[series]?.at(-1) : value;
  return {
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

interface PlotProps {
  options: Omit<UPlot.Options, 'width'>;
  /** The plot is made anew when this changes. */
  optionsKey: string;
  data: UPlot.AlignedData;
}

/** A plot as wide as its place. */
export function Plot({ options, optionsKey, data }: PlotProps) {
  const { ref, width } = useElementSize<HTMLDivElement>();
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<UPlot>(undefined);
  useEffect(() => {
    const made = (plot.current = new UPlot({ ...options, width: box.current!.clientWidth }, data, box.current!));
    return () => made.destroy();
  }, [optionsKey]);
  useEffect(() => {
    if (width > 0) plot.current?.setSize({ width, height: options.height });
  }, [width]);
  useEffect(() => plot.current?.setData(data));
  return (
    <div ref={ref} style={{ minHeight: options.height + 28, overflow: 'hidden' }}>
      <div ref={box} />
    </div>
  );
}

/** Lines over time. The legend shows the latest values, or those under the pointer. */
export const Chart = ({ times, lines }: { times: number[]; lines: Line[] }) => (
  <Plot
    options={timeOptions(lines)}
    optionsKey={lines.map(({ label }) => label).join()}
    data={[times, ...lines.map(({ values }) => values)]}
  />
);
