import { type Call, type Write, writer } from '#actors';

export interface AuditDetails {
  /** A guild's id, a release's hash or an operator's name. */
  readonly target?: string | undefined;
  readonly details?: object | undefined;
  /** These override the call's own op and reason. */
  readonly op?: string;
  readonly reason?: string;
}

const insertEntry = writer({
  columns: { operator: 'text', action: 'text', target: 'text', reason: 'text', details: 'jsonb', at: 'timestamptz' },
  sql: (source) => `
    INSERT INTO audit_log (operator, action, target, reason, details, at)
    SELECT operator, action, target, reason, details, at FROM ${source}`,
});

/** The row that records an operator's call. It commits with the change itself. */
export function auditRow(call: Call, entry: AuditDetails, now: number): Write {
  const { target, details = {}, op = call.op, reason = (call.input as { reason?: string }).reason ?? '' } = entry;
  return insertEntry({
    operator: call.by,
    action: op.replace('admin.', ''),
    target,
    reason,
    details,
    at: new Date(now),
  });
}
