import { Button, Code, Text } from '@mantine/core';
import { audiencesContract, mailContract } from '#plugins/contracts';
import { useHasOperation, useRead } from '../api.js';
import { number, percent } from '../format.js';
import { GoodsText } from '../parts/assets.js';
import { Loaded, Page, Panel, UserText, When } from '../parts/layout.js';
import { DataTable, PagedTable } from '../parts/table.js';
import { MailSegment } from '../players/mail-segment.js';
import { Figures } from './report.js';
import { howMeasured, Size } from '../players/segment-size.js';

const { list, sizes } = audiencesContract.operations;
const { listMailings } = mailContract.operations;

const Mailings = () => (
  <Panel title="Mail to segments">
    <PagedTable
      operation={listMailings}
      input={{}}
      everyMs={3000}
      empty="None has been sent."
      columns={{
        Subject: ({ subject }) => <UserText>{subject}</UserText>,
        Segment: ({ segmentId }) => segmentId,
        'Recipients#': ({ recipients }) => number(recipients),
        Delivery: ({ finishedAt, progress }) => (finishedAt ? 'Delivered' : `Under way, ${percent(progress)}`),
        Attachments: ({ attachments }) => <GoodsText goods={attachments} />,
        Sent: ({ sentAt }) => <When at={sentAt} />,
        By: ({ operator }) => operator,
      }}
    />
  </Panel>
);

export function Segments() {
  const query = useRead(sizes, {});
  const definitions = useRead(list, {}).data?.segments;
  const measure = (
    <Button size="xs" variant="default" loading={query.isFetching} onClick={() => void query.refetch()}>
      Measure again
    </Button>
  );
  return (
    <Page title="Segments" actions={measure}>
      <Loaded query={query}>
        {({ everyone, segments, ...measured }) => (
          <>
            <Figures
              values={{ 'All guilds': <Size {...everyone.guilds} />, 'Seen in 7 days': <Size {...everyone.active} /> }}
            />
            <Panel title="In the live release" note={howMeasured({ everyone, segments, ...measured })}>
              <DataTable
                rows={segments.map((size) => ({ ...definitions?.find(({ id }) => id === size.id), ...size }))}
                empty="It has no segment. Add one to the folder segments/."
                columns={{
                  Segment: ({ id, description }) => (
                    <>
                      {id}
                      <Text size="xs" c="dimmed" miw={120}>
                        {description}
                      </Text>
                    </>
                  ),
                  'Guilds#': ({ guilds }) => <Size {...guilds} />,
                  'Share#': ({ guilds }) =>
                    everyone.guilds.value > 0 ? percent(guilds.value / everyone.guilds.value) : '–',
                  'Seen in 7 days#': ({ active }) => <Size {...active} />,
                  Condition: ({ requires }) => requires && <Code style={{ whiteSpace: 'nowrap' }}>{requires}</Code>,
                  '(Actions)': ({ id }) => <MailSegment segmentId={id} />,
                }}
              />
            </Panel>
          </>
        )}
      </Loaded>
      {useHasOperation()(listMailings) && <Mailings />}
    </Page>
  );
}
