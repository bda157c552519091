import { SegmentedControl } from '@mantine/core';
import { moderationContract } from '#plugins/contracts';
import { words } from '../format.js';
import { Page, Panel, UserText, To, When } from '../parts/layout.js';
import { PagedTable, type RowOf, useParameter } from '../parts/table.js';
import { Tag } from '../parts/tag.js';

const { listCases } = moderationContract.operations;
export type Case = RowOf<typeof listCases>;

const STATUSES = ['open', 'resolved', 'dismissed'] as const;

export const SUBJECTS = { message: 'A message', guild: 'A guild', alliance: 'An alliance' };

export const ToAccused = ({ kind, accusedId, name }: Case) => (
  <To href={`/${kind === 'alliance' ? 'alliances' : 'players'}/${accusedId}`}>{name || 'A deleted guild'}</To>
);

export function Cases({ accusedId }: { accusedId?: string }) {
  const [chosen, setStatus] = useParameter('status');
  const status = STATUSES.find((one) => one === chosen) ?? 'open';
  const filter = (
    <SegmentedControl
      size="xs"
      data={STATUSES.map((value) => ({ value, label: words(value) }))}
      value={status}
      onChange={setStatus}
    />
  );
  return (
    <Panel title={`${words(status)} cases`} note={status === 'open' ? 'Oldest first' : 'Newest first'} actions={filter}>
      <PagedTable
        operation={listCases}
        input={{ status, accusedId }}
        everyMs={5000}
        empty={status === 'open' ? 'No report is waiting.' : `No case has been ${status}.`}
        columns={{
          Case: ({ id }) => <To href={`/reports/${id}`}>{`Case\u00a0${id}`}</To>,
          ...(!accusedId && { Accused: ToAccused }),
          About: ({ kind, text }) => <UserText>{text ? `${SUBJECTS[kind]}: “${text}”` : SUBJECTS[kind]}</UserText>,
          Category: ({ category }) => <Tag>{category}</Tag>,
          'Reports#': ({ reportCount }) => reportCount,
          Opened: ({ openedAt }) => <When at={openedAt} />,
          ...(status !== 'open' && {
            'Closed by': ({ closedBy, reason }: Case) => <UserText>{`${closedBy}: ${reason}`}</UserText>,
          }),
        }}
      />
    </Panel>
  );
}

export const Reports = () => (
  <Page title="Reports">
    <Cases />
  </Page>
);
