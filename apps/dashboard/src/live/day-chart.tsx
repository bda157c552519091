import UPlot from 'uplot';
import { compact, number } from '../format.js';
import { AXIS, type Line, Plot } from '../parts/chart.js';
import { type Day, shortDate, STATUS_TEXTS } from './report.js';

const HEIGHT = 200;
const TICK_DAYS = [1, 2, 7, 14, 30, 61, 122, 244];

interface Series extends Line {
  /** By default it is drawn as bars, in front of those before it. */
  readonly isLine?: boolean;
}

interface Props {
  days: readonly Day[];
  series: Series[];
  format?: (value: number) => string;
}

/** Dims the days that are not complete, so that a short bar is not taken for a fall. */
function markIncomplete(plot: UPlot, days: readonly Day[]): void {
  const { ctx, bbox } = plot;
  for (const [place, { status }] of days.entries()) {
    if (status === 'complete') continue;
    const [left, right] = [-0.5, 0.5].map((side) => Math.round(plot.valToPos(place + side, 'x', true))) as [
      number,
      number,
    ];
    for (const color of ['#1b1f2780', status === 'unmeasured' ? '#ffffff0a' : '#ffd43b1f']) {
      ctx.fillStyle = color;
      ctx.fillRect(left, bbox.top, right - left, bbox.height);
    }
  }
}

function optionsOf({ days, series, format = number }: Props): Omit<UPlot.Options, 'width'> {
  const last = days.length - 1;
  const nameOf = ({ date, status }: Day) => [shortDate(date), STATUS_TEXTS[status]].filter(Boolean).join(', ');
  return {
    height: HEIGHT,
    padding: [8, 18, 0, 0],
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    scales: {
      x: { time: false, range: [-0.5, last + 0.5] },
      y: { range: (_, least, most) => [Math.min(0, least * 1.1), most > 0 ? most * 1.1 : 1] },
    },
    axes: [
      {
        ...AXIS,
        grid: { show: false },
        size: 24,
        space: 56,
        incrs: TICK_DAYS,
        splits: (_, __, ___, ____, step) =>
          days.map((_, place) => place).filter((place) => (last - place) % step === 0),
        values: (_, places) => places.map((place) => shortDate(days[place]!.date)),
      },
      { ...AXIS, size: 46, values: (_, values) => values.map(compact) },
    ],
    series: [
      { label: 'Day', value: (_, __, ___, place) => nameOf(days[place ?? last]!) },
      ...series.map(({ label, color, isLine }): UPlot.Series => ({
        label,
        stroke: color,
        points: { show: isLine && days.length <= 31, size: 4 },
        ...(isLine ? { width: 2 } : { width: 0, fill: color, paths: UPlot.paths.bars!({ size: [0.72, 40] }) }),
        value(plot, _, line, place) {
          const value = plot.data[line]?.[place ?? last];
          return typeof value === 'number' ? format(value) : '–';
        },
      })),
    ],
    hooks: { draw: [(plot) => markIncomplete(plot, days)] },
  };
}

/** A figure for each day. The legend shows the last day, or that under the pointer. */
export const DayChart = (props: Props) => (
  <Plot
    options={optionsOf(props)}
    optionsKey={JSON.stringify([props.days.map(({ date, status }) => date + status), props.format?.(0)])}
    data={[props.days.map((_, place) => place), ...props.series.map(({ values }) => values)]}
  />
);
