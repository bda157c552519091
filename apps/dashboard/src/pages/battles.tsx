import { Badge, SegmentedControl } from '@mantine/core';
import type { z } from 'zod';
import { admin } from '#protocol/admin';
import { goods, time } from '../format.js';
import { Action } from '../parts/action.js';
import { Page, Panel, To, ToPlayer, ToRelease } from '../parts/layout.js';
import { type Columns, PagedTable, type RowOf, useParameter } from '../parts/table.js';

type BattleRow = RowOf<typeof admin.listBattles>;
type Filter = z.input<typeof admin.listBattles.input>;

const OUTCOMES: Record<string, [label: string, color: string]> = {
  a: ['won', 'teal'],
  b: ['lost', 'orange'],
  draw: ['draw', 'gray'],
  failed: ['failed', 'red'],
};

export function Outcome({ winner, status }: BattleRow) {
  const [label, color] = OUTCOMES[winner ?? status] ?? [status, 'blue'];
  return (
    <Badge variant="light" size="sm" color={color}>
      {label}
    </Badge>
  );
}

export const Retry = ({ id, retryId }: BattleRow) =>
  retryId ? (
    <To href={`/battles/${retryId}`}>Retried</To>
  ) : (
    <Action
      label="Retry"
      operation={admin.retryBattle}
      input={() => ({ id })}
      done="The battle is queued."
      about="The same teams fight again under the live release. The player has been refunded, and pays nothing."
    />
  );

export const PARTIES: Columns<BattleRow> = {
  Battle: ({ id, createdAt }) => <To href={`/battles/${id}`}>{time(createdAt)}</To>,
  Guild: ({ guildId, guildName }) => <ToPlayer id={guildId} name={guildName} />,
  Against: ({ defenderId, defenderName, opponentName }) =>
    defenderId ? <ToPlayer id={defenderId} name={defenderName} /> : <bdi>{opponentName}</bdi>,
  Release: ({ release }) => <ToRelease hash={release} />,
};

export const BattleTable = (filter: Filter) => (
  <PagedTable
    operation={admin.listBattles}
    input={filter}
    empty="No battles."
    columns={{ ...PARTIES, Outcome, Rewards: ({ rewards }) => goods(rewards) }}
  />
);

export function Battles() {
  const [status, setStatus] = useParameter('status', 'all');
  return (
    <Page
      title="Battles"
      actions={
        <SegmentedControl
          size="xs"
          aria-label="Status"
          data={['all', ...admin.listBattles.input.shape.status.unwrap().options]}
          value={status}
          onChange={setStatus}
        />
      }
    >
      <Panel title="Newest first" note="Open one to watch it.">
        <BattleTable status={status === 'all' ? undefined : (status as Filter['status'])} />
      </Panel>
    </Page>
  );
}
