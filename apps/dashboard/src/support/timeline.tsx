import { Group, NativeSelect, Text } from '@mantine/core';
import { admin } from '#protocol/admin';
import { useRead } from '../api.js';
import { signed, words } from '../format.js';
import { AuditAction, Details } from '../pages/audit-entry.js';
import { colorOfChange, useAssets } from '../parts/assets.js';
import { Panel, To, When } from '../parts/layout.js';
import { isId, Named } from '../parts/names.js';
import { PagedTable, type RowOf, useParameter } from '../parts/table.js';
import { Tag } from '../parts/tag.js';

type Entry = RowOf<typeof admin.listTimeline>;

const COLORS: Record<string, string> = {
  battles: 'blue',
  defences: 'blue',
  purchases: 'teal',
  operators: 'orange',
  reports: 'red',
  mail: 'grape',
};

function Title({ kind, title, operator, details, battleId }: Entry) {
  if (kind === 'operators')
    return (
      <>
        <AuditAction action={title} details={details} /> by {operator}
      </>
    );
  const text = kind === 'ledger' || kind === 'debts' ? words(title) : title;
  return battleId ? <To href={`/battles/${battleId}`}>{text}</To> : <bdi>{text}</bdi>;
}

function Changes({ goods }: Entry) {
  const { nameOf } = useAssets();
  return (
    <Group gap="0 12px">
      {Object.entries(goods).map(([asset, amount]) => (
        <Text key={asset} span inherit c={colorOfChange(asset, amount)}>
          {signed(amount)} {nameOf(asset)}
        </Text>
      ))}
    </Group>
  );
}

function TimelineEntry(entry: Entry) {
  const { kind, note, battleId } = entry;
  return (
    <div style={{ minWidth: 150, overflowWrap: 'anywhere' }}>
      <Group gap="0 8px">
        {kind !== 'debts' && <Tag color={COLORS[kind]}>{kind}</Tag>}
        <span>
          <Title {...entry} />
        </span>
        {note && note !== battleId && (
          <Text span inherit c="dimmed">
            {isId(note) ? <Named id={note} /> : <bdi>{note}</bdi>}
          </Text>
        )}
        <Changes {...entry} />
      </Group>
      <Group gap="0 12px">
        <Details details={entry.details} />
      </Group>
    </div>
  );
}

export const History = ({ guildId, kind, empty }: { guildId: string; kind?: string | undefined; empty: string }) => (
  <PagedTable
    operation={admin.listTimeline}
    input={{ guildId, kind }}
    empty={empty}
    columns={{ When: ({ at }) => <When at={at} />, What: TimelineEntry }}
  />
);

export function Timeline({ guildId }: { guildId: string }) {
  const [kind, setKind] = useParameter('kind');
  const kinds = useRead(admin.listTimeline, { guildId, kind: 'founding' }).data?.kinds ?? [];
  const filter = (
    <NativeSelect
      aria-label="Kind"
      size="xs"
      data={[{ value: '', label: 'Everything' }, ...kinds.map((value) => ({ value, label: words(value) }))]}
      value={kind}
      onChange={({ target }) => setKind(target.value)}
    />
  );
  return (
    <Panel title="All that has happened" note="Newest first" actions={filter}>
      <History guildId={guildId} kind={kind || undefined} empty="Nothing of this kind has happened." />
    </Panel>
  );
}
