import { Alert, Badge, Button, Paper, SimpleGrid, Stack, Tabs, Text } from '@mantine/core';
import { useState } from 'react';
import type { GuildView, OutputOf } from '#protocol';
import { admin } from '#protocol/admin';
import { useRead } from '../api.js';
import { number, time } from '../format.js';
import { AuditTable } from '../pages/audit.js';
import { BattleTable } from '../pages/battles.js';
import { Figure, Json, Loaded, Page, Panel, To } from '../parts/layout.js';
import { DataTable, useParameter } from '../parts/table.js';
import { PlayerActions } from './actions.js';
import { Ledger } from './ledger.js';
import { Id, Online } from './players.js';

type Found = OutputOf<typeof admin.getPlayer>;

const named = (id: string, retired: boolean) => (
  <>
    {id}{' '}
    {retired && (
      <Badge size="xs" color="gray">
        retired
      </Badge>
    )}
  </>
);

function Holdings({ roster, lineup, relics, items, artifacts, guildmasterId }: GuildView) {
  const stock = [
    ...relics.map(({ relicId, ...relic }) => ({ ...relic, asset: `relic:${relicId}` })),
    ...items.map(({ id, ...item }) => ({ ...item, asset: `item:${id}`, level: '' })),
    ...artifacts.map(({ id, ...artifact }) => ({ ...artifact, asset: `artifact:${id}`, level: '' })),
  ];
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
      <Panel title="Roster" note={`led by ${guildmasterId}`}>
        <DataTable
          rows={roster}
          empty="No vessels."
          columns={{
            Vessel: ({ vesselId, retired }) => named(vesselId, retired),
            Relic: ({ equippedRelicId }) => equippedRelicId ?? '–',
            'Perks and items': ({ perkIds, itemIds }) => [...perkIds, ...itemIds].join(', '),
            'In lineup': ({ vesselId }) => (lineup.some((slot) => slot.vesselId === vesselId) ? 'yes' : ''),
          }}
        />
      </Panel>
      <Panel title="Inventory">
        <DataTable
          rows={stock}
          empty="Nothing."
          columns={{
            Asset: ({ asset, retired }) => named(asset, retired),
            'Level#': ({ level }) => level,
            'Owned#': ({ count }) => number(count),
            'Equipped#': ({ equipped }) => equipped,
          }}
        />
      </Panel>
    </SimpleGrid>
  );
}

function Saves({ guild, saves, document }: Found) {
  const [key, setKey] = useState('');
  const save = useRead(admin.getPlayerSave, { guildId: guild.id, key }, { enabled: key !== '' });
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }} style={{ alignItems: 'start' }}>
      <Panel title="The guild, as stored">
        <Json text={JSON.stringify(document, null, 2)} />
      </Panel>
      <Stack miw={0}>
        {key && (
          <Panel title={key}>
            <Loaded query={save}>{({ value }) => <Json text={value} />}</Loaded>
          </Panel>
        )}
        <Panel title="The client's own saves">
          <DataTable
            rows={saves}
            empty="The client has saved nothing."
            columns={{
              Key: (one) => one.key,
              'Version#': ({ version }) => version,
              'Bytes#': ({ bytes }) => number(bytes),
              '(Show)': (one) => (
                <Button size="compact-xs" variant="default" onClick={() => setKey(one.key)}>
                  Show
                </Button>
              ),
            }}
          />
        </Panel>
      </Stack>
    </SimpleGrid>
  );
}

function Details(found: Found) {
  const { guild, alliance, ban, mutedUntil, foundedAt, sessions } = found;
  const [tab, setTab] = useParameter('tab', 'Holdings');
  const tabs = {
    Holdings: <Holdings {...guild} />,
    Ledger: (
      <Paper withBorder p="sm">
        <Ledger ownerId={guild.id} />
      </Paper>
    ),
    Battles: (
      <Paper withBorder p="sm">
        <BattleTable guildId={guild.id} />
      </Paper>
    ),
    Saves: <Saves {...found} />,
    Audit: (
      <Paper withBorder p="sm">
        <AuditTable target={guild.id} />
      </Paper>
    ),
  };
  return (
    <Page
      title={guild.name}
      note={
        <>
          <Id id={guild.id} />
          <Online {...found} />
        </>
      }
      actions={<PlayerActions {...found} />}
    >
      <Text size="sm" c="dimmed">
        {alliance ? (
          <>
            In <To href={`/alliances/${alliance.id}`}>{alliance.name}</To>
          </>
        ) : (
          'In no alliance'
        )}{' '}
        · Founded {time(foundedAt)} · Sessions: {sessions}
      </Text>
      {ban && (
        <Alert color="red" p="xs">
          Banned {ban.until ? `until ${time(ban.until)}` : 'for good'}: {ban.reason}
        </Alert>
      )}
      {mutedUntil && (
        <Alert color="yellow" p="xs">
          Muted until {time(mutedUntil)}.
        </Alert>
      )}
      <SimpleGrid minColWidth={140} autoFlow="auto-fit">
        {Object.entries(guild.wallet)
          .sort(([a], [b]) => a.localeCompare(b))
          .map(([id, amount]) => (
            <Figure key={id} label={id}>
              {number(amount)}
            </Figure>
          ))}
      </SimpleGrid>
      <Tabs value={tab} onChange={setTab} keepMounted={false}>
        <Tabs.List mb="md">
          {Object.keys(tabs).map((name) => (
            <Tabs.Tab key={name} value={name}>
              {name}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {Object.entries(tabs).map(([name, content]) => (
          <Tabs.Panel key={name} value={name}>
            {content}
          </Tabs.Panel>
        ))}
      </Tabs>
    </Page>
  );
}

export const Player = ({ id }: { id: string }) => (
  <Loaded query={useRead(admin.getPlayer, { guildId: id }, { everyMs: 10_000 })}>
    {(found) => <Details {...found} />}
  </Loaded>
);
