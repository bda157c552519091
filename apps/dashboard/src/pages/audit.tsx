import { admin } from '#protocol/admin';
import { Page, Panel, UserText, When } from '../parts/layout.js';
import { PagedTable, useSearchBox } from '../parts/table.js';
import { AuditAction, Details, Target } from './audit-entry.js';

interface Props {
  operator?: string | undefined;
  target?: string | undefined;
  /** On a target's own page, its name would fill a column. */
  hidesTarget?: boolean;
}

export const AuditTable = ({ hidesTarget, ...filter }: Props) => (
  <PagedTable
    operation={admin.listAudit}
    input={filter}
    empty="Nothing is recorded."
    columns={{
      When: ({ at }) => <When at={at} />,
      Operator: ({ operator }) => operator,
      Action: AuditAction,
      ...(!hidesTarget && { Target }),
      Details,
      Reason: ({ reason }) => <UserText>{reason}</UserText>,
    }}
  />
);

export function Audit() {
  const [operator, byOperator] = useSearchBox('operator', "An operator's name, or key:NAME", false);
  const [target, byTarget] = useSearchBox('target', "A target's name, id or hash", false);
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
