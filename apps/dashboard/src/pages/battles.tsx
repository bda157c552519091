import { Badge, SegmentedControl } from '@mantine/core';
import type { z } from 'zod';
import { admin } from '#protocol/admin';
import { Action } from '../parts/action.js';
import { GoodsText } from '../parts/assets.js';
import { Page, Panel, To, ToPlayer, ToRelease, When } from '../parts/layout.js';
import { type Columns, PagedTable, type RowOf, useParameter } from '../parts/table.js';

type BattleRow = RowOf<typeof admin.listBattles>;
type Filter = z.input<typeof admin.listBattles.input>;

const COLORS: Record<string, string> = { won: 'teal', lost: 'orange', draw: 'gray', failed: 'red' };

/** The result is that of the guild `side`, or else of the one that began the battle. */
export function Outcome({ winner, status, defenderId, side }: BattleRow & { side?: string | undefined }) {
  const own = side === defenderId ? 'b' : 'a';
  const label = winner === null ? status : winner === 'draw' ? winner : winner === own ? 'won' : 'lost';
  return (
    <Badge variant="light" size="sm" color={COLORS[label] ?? 'blue'} miw="max-content">
      {label}
    </Badge>
  );
}

export const Retry = ({ id, retryId, guildName }: BattleRow) =>
  retryId ? (
    <To href={`/battles/${retryId}`}>Retried</To>
  ) : (
    <Action
      label="Retry"
      isToggle
      operation={admin.retryBattle}
      input={() => ({ id })}
      done={`The battle of ${guildName} is queued again.`}
      about="The same teams fight again under the live release. The player has been refunded, and pays nothing."
    />
  );

export const PARTIES: Columns<BattleRow> = {
  Battle: ({ id, createdAt }) => (
    <To href={`/battles/${id}`}>
      <When at={createdAt} />
    </To>
  ),
  Attacker: ({ guildId, guildName }) => <ToPlayer id={guildId} name={guildName} />,
  Defender: ({ defenderId, defenderName, opponentName }) =>
    defenderId ? <ToPlayer id={defenderId} name={defenderName} /> : <bdi>{opponentName}</bdi>,
};

/** With a `guildId`, outcomes and rewards are that guild's. Only an attacker is ever rewarded. */
export const BattleTable = (filter: Filter) => (
  <PagedTable
    operation={admin.listBattles}
    input={filter}
    empty="No battles."
    columns={{
      ...PARTIES,
      [filter.guildId ? "This guild's result" : "Attacker's result"]: (battle) => (
        <Outcome {...battle} side={filter.guildId} />
      ),
      Rewards: ({ rewards, defenderId }) => defenderId !== filter.guildId && <GoodsText goods={rewards} />,
      Release: ({ release }) => <ToRelease hash={release} />,
    }}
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
