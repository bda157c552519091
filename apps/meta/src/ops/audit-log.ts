import { type Call, type Write, writer } from '#actors';

export interface Deed {
  /** A guild's id, a release's hash or an operator's name. */
  readonly target?: string | undefined;
  readonly details?: object;
}

const insertEntry = writer({
  columns: { operator: 'text', action: 'text', target: 'text', reason: 'text', details: 'jsonb' },
  sql: (source) => `
    INSERT INTO audit_log (operator, action, target, reason, details)
    SELECT operator, action, target, reason, details FROM ${source}`,
});

/** The row that records an operator's call. It commits with the change itself. */
export function audited({ by, op, input }: Call, { target, details = {} }: Deed): Write {
  const { reason = '' } = input as { reason?: string };
  return insertEntry({ operator: by, action: op.replace('admin.', ''), target, reason, details });
}
