import { Text } from '@mantine/core';
import { admin } from '#protocol/admin';
import { time } from '../format.js';
import { Page, Panel, To, ToRelease } from '../parts/layout.js';
import { PagedTable, type RowOf, useSearchBox } from '../parts/table.js';

function Target({ action, target }: RowOf<typeof admin.listAudit>) {
  if (!target || /^(staff\.|auth\.|worlds\.add)/.test(action)) return target;
  return /^(releases|lab)\./.test(action) ? (
    <ToRelease hash={target} />
  ) : (
    <To href={`/players/${target}`}>{target.slice(0, 8)}</To>
  );
}

const describe = (details: object) =>
  Object.entries(details)
    .map(([key, value]) => `${key}: ${JSON.stringify(value).replaceAll('"', '')}`)
    .join(', ');

export const AuditTable = (filter: { operator?: string | undefined; target?: string | undefined }) => (
  <PagedTable
    operation={admin.listAudit}
    input={filter}
    empty="Nothing is recorded."
    columns={{
      When: ({ at }) => (
        <Text inherit textWrap="nowrap">
          {time(at)}
        </Text>
      ),
      Operator: ({ operator }) => operator,
      Action: ({ action }) => action,
      Target,
      Reason: ({ reason }) => (
        <Text inherit maw={320} style={{ overflowWrap: 'anywhere' }}>
          {reason}
        </Text>
      ),
      Details: ({ details }) => (
        <Text size="xs" c="dimmed" maw={360} style={{ overflowWrap: 'anywhere' }}>
          {describe(details)}
        </Text>
      ),
    }}
  />
);

export function Audit() {
  const [operator, byOperator] = useSearchBox('operator', "An operator's name, or key:NAME", false);
  const [target, byTarget] = useSearchBox('target', "A guild's id, or a release's hash", false);
  return (
    <Page
      title="Audit log"
      actions={
        <>
          {byOperator}
          {byTarget}
        </>
      }
    >
      <Panel title="Newest first" note="Nobody can edit or remove a row.">
        <AuditTable operator={operator.trim() || undefined} target={target.trim() || undefined} />
      </Panel>
    </Page>
  );
}
