import { Stack } from '@mantine/core';
import type { GuildView } from '#protocol';
import { admin } from '#protocol/admin';
import { number } from '../format.js';
import { Action } from '../parts/action.js';
import { useAssets } from '../parts/assets.js';
import { WholeNumber } from '../parts/fields.js';
import { Panel } from '../parts/layout.js';
import { DataTable } from '../parts/table.js';
import { History } from './timeline.js';

export function Debts({ id: guildId, name, debts }: GuildView) {
  const { list, nameOf } = useAssets();
  return (
    <Stack>
      <Panel title="Owed now" note="What a refund or a revocation could not take. The guild's income settles it first.">
        <DataTable
          rows={Object.entries(debts).map(([id, amount]) => ({ id, amount }))}
          empty="The guild owes nothing."
          columns={{
            Asset: ({ id }) => nameOf(id),
            'Amount#': ({ amount }) => number(amount),
            '(Forgive)': ({ id, amount }) => (
              <Action
                label="Forgive some"
                title={`Forgive ${name} a debt of ${nameOf(id)}`}
                operation={admin.forgive}
                input={(fields) => ({ guildId, goods: { [id]: Number(fields.amount) } })}
                done={({ forgiven }) => `Forgave ${name} ${list(forgiven) || 'nothing, since the debt was settled'}.`}
              >
                <WholeNumber name="amount" label="Amount" defaultValue={amount} max={amount} required />
              </Action>
            ),
          }}
        />
      </Panel>
      <Panel title="How its debts rose and fell">
        <History guildId={guildId} kind="debts" empty="The guild has never owed anything." />
      </Panel>
    </Stack>
  );
}
