import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { explain } from '../game/index.js';
import { Button } from './button.js';
import { Icon, type IconName } from './icon.js';

export const Empty = ({ icon, children }: { icon: IconName; children: ReactNode }) => (
  <div className="empty">
    <Icon name={icon} />
    {children}
  </div>
);

/** Stands in for a read that has no data yet: a spinner, or what went wrong. */
export function Loading({ query }: { query?: Pick<UseQueryResult, 'error' | 'refetch'> }) {
  if (!query?.error) return <div className="spinner" role="status" aria-label="Loading" />;
  return (
    <Empty icon="skull">
      <p>{explain(query.error)}</p>
      <Button onClick={() => void query.refetch()}>Try again</Button>
    </Empty>
  );
}
