import { Text } from '@mantine/core';
import { analyticsContract } from '#plugins/contracts';
import type { OutputOf } from '#protocol';
import { useRead } from '../api.js';
import { number, percent } from '../format.js';
import { Empty, Panel } from '../parts/layout.js';
import { Footnote, fullDate, REPORT_OPTIONS, ReportPage, useSpan } from './report.js';

const { funnels } = analyticsContract.operations;

function Funnel({ name, from, founded, steps }: OutputOf<typeof funnels>['funnels'][number]) {
  const rows = [{ id: '', name: 'Founded a guild', guilds: founded }, ...steps];
  return (
    <Panel title={name} note={`guilds founded from ${fullDate(from)} on`}>
      {founded === 0 ? (
        <Empty>No guild counts for this funnel yet.</Empty>
      ) : (
        <ol className="funnel">
          {rows.map(({ id, name, guilds }, place) => {
            const before = rows[place - 1]?.guilds ?? guilds;
            return (
              <li key={id}>
                <Text size="sm">{name}</Text>
                <Text size="sm" ta="right">
                  <b>{percent(guilds / founded)}</b> · {number(guilds)}
                </Text>
                <div aria-hidden>
                  <span style={{ width: percent(Math.min(1, before / founded)) }} />
                  <span style={{ width: percent(Math.min(1, guilds / founded)) }} />
                </div>
                {before > guilds && (
                  <Text size="xs" c="dimmed">
                    {number(before - guilds)} stopped short of it: {percent(1 - guilds / before)} of those who came this
                    far
                  </Text>
                )}
              </li>
            );
          })}
        </ol>
      )}
    </Panel>
  );
}

export function Funnels() {
  const [days, spanPicker] = useSpan();
  return (
    <ReportPage title="Funnels" query={useRead(funnels, { days }, REPORT_OPTIONS)} actions={spanPicker}>
      {(report) => (
        <>
          {report.funnels.map((funnel) => (
            <Funnel key={funnel.id} {...funnel} />
          ))}
          {report.funnels.length === 0 && (
            <Empty>The live release has no funnel. Add one to the folder funnels/.</Empty>
          )}
          <Footnote>
            A step counts whenever a guild reaches it, so the figures of recent guilds may still rise.
          </Footnote>
        </>
      )}
    </ReportPage>
  );
}
