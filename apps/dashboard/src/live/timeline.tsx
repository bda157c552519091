import { Table, Text, Tooltip } from '@mantine/core';
import { To } from '../parts/layout.js';
import { describePeriod, KIND_COLORS, type Row } from './calendar-rows.js';

interface Props {
  rows: readonly Row[];
  /** The local midnight of each day, and that after the last. A day may have 23 or 25 hours. */
  midnights: readonly Date[];
  now: number;
}

/** A row for each entry, with its periods over the days. */
export function Timeline({ rows, midnights, now }: Props) {
  const [from, until] = [+midnights[0]!, +midnights.at(-1)!];
  const shareAt = (time: number) => Math.min(1, Math.max(0, (time - from) / (until - from)));
  const span = (start: number, end: number) => ({
    left: `${shareAt(start) * 100}%`,
    width: `${(shareAt(end) - shareAt(start)) * 100}%`,
  });
  return (
    <Table.ScrollContainer minWidth={820} type="native">
      <div className="calendar">
        <div className="calendar-days" aria-hidden>
          {midnights.slice(0, -1).map((day, place) => (
            <div
              key={+day}
              style={span(+day, +midnights[place + 1]!)}
              data-weekend={day.getDay() % 6 === 0 || undefined}
            >
              <small>
                {day.toLocaleDateString('en-GB', day.getDate() === 1 ? { month: 'short' } : { weekday: 'narrow' })}
              </small>
              {day.getDate()}
            </div>
          ))}
          {now >= from && now < until && <hr style={span(now, now)} />}
        </div>
        {rows.map(({ key, kind, name, remark, href, periods }) => (
          <div key={key} className="calendar-row" role="group" aria-label={name}>
            <div>
              <Text size="sm" truncate title={name}>
                {href ? <To href={href}>{name}</To> : name}
              </Text>
              <Text size="xs" c="dimmed" truncate title={remark ?? undefined}>
                <span style={{ color: KIND_COLORS[kind] }}>{kind}</span> {remark}
              </Text>
            </div>
            <div>
              {periods.map((period) => (
                <Tooltip
                  key={period.start}
                  label={`${name}: ${describePeriod(period)}`}
                  events={{ hover: true, focus: true, touch: true }}
                >
                  <span
                    role="img"
                    aria-label={describePeriod(period)}
                    data-moment={period.start === period.end || undefined}
                    data-past={period.end < now || undefined}
                    style={{ ...span(period.start, period.end), background: KIND_COLORS[kind] }}
                  />
                </Tooltip>
              ))}
            </div>
          </div>
        ))}
      </div>
    </Table.ScrollContainer>
  );
}
