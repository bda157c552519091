// A row of the audit log in words.
import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { admin } from '#protocol/admin';
import { number, withLocalTimes, words } from '../format.js';
import { GoodsText } from '../parts/assets.js';
import { To, ToRelease } from '../parts/layout.js';
import { isId, Named } from '../parts/names.js';
import type { RowOf } from '../parts/table.js';
import { describeAction } from './audit-actions.js';

type Entry = RowOf<typeof admin.listAudit>;

const GOODS_FIELDS = new Set(['goods', 'given', 'taken', 'attachments']);

export function AuditAction({ action, details }: Pick<Entry, 'action' | 'details'>) {
  // Guildhall 0.1.0 recorded an unmute as a mute until null.
  const shown = action === 'players.mute' && details.until === null ? 'players.unmute' : action;
  return <span title={action}>{describeAction(shown)}</span>;
}

function show(value: unknown, field = ''): ReactNode {
  if (typeof value === 'number') return number(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') {
    if (isId(value))
      return /^(battle|retry)Id$/.test(field) ? <To href={`/battles/${value}`}>Open</To> : <Named id={value} />;
    return /^[0-9a-f]{64}$/.test(value) ? <ToRelease hash={value} /> : <bdi>{withLocalTimes(value)}</bdi>;
  }
  if (Array.isArray(value))
    return value.map((one, place) => (
      <span key={place}>
        {place > 0 && ', '}
        {show(one)}
      </span>
    ));
  const isGoods = GOODS_FIELDS.has(field) && Object.values(value ?? {}).every(Number.isInteger);
  return isGoods ? <GoodsText goods={value as Record<string, number>} /> : JSON.stringify(value);
}

export const Target = ({ target }: Entry) => target && show(target);

const isEmpty = (value: unknown) =>
  value === null || value === '' || (typeof value === 'object' && Object.keys(value).length === 0);

export const Details = ({ details }: Pick<Entry, 'details'>) =>
  Object.entries(details)
    .filter(([, value]) => !isEmpty(value))
    .map(([field, value]) => (
      <Text key={field} size="xs" miw={160} maw={360} style={{ overflowWrap: 'anywhere' }}>
        <Text span inherit c="dimmed">
          {words(field.replace(/Id(s?)$/, '$1'))}:
        </Text>{' '}
        {show(value, field)}
      </Text>
    ));
