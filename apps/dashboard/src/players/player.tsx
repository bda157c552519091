import { Alert, Group, Paper, SimpleGrid, Tabs, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { OutputOf } from '#protocol';
import { alliancesContract, worldContract } from '#plugins/contracts';
import { admin } from '#protocol/admin';
import { useHasOperation, useRead } from '../api.js';
import { number, time } from '../format.js';
import { AuditTable } from '../pages/audit.js';
import { BattleTable } from '../pages/battles.js';
import { useAssets } from '../parts/assets.js';
import { Figure, Loaded, Page, To } from '../parts/layout.js';
import { useParameter } from '../parts/table.js';
import { PluginStates } from '../plugins/states.js';
import { PlayerWorlds } from '../world/player-worlds.js';
import { useSupportTabs } from '../support/tabs.js';
import { Timeline } from '../support/timeline.js';
import { Forgive, PlayerActions } from './actions.js';
import { Holdings } from './holdings.js';
import { Ledger } from './ledger.js';
import { Id, Online } from './players.js';
import { Saves } from './saves.js';

type PlayerDetails = OutputOf<typeof admin.getPlayer>;

const boxed = (table: ReactNode) => (
  <Paper withBorder p="sm">
    {table}
  </Paper>
);

function Details(found: PlayerDetails) {
  const { guild, alliance, ban, mutedUntil, foundedAt, sessions } = found;
  const [tab, setTab] = useParameter('tab', 'Holdings');
  const hasAlliances = useHasOperation()(alliancesContract.operations.inspectAlliance);
  const { list, nameOf } = useAssets();
  const hasWorlds = useHasOperation()(worldContract.operations.getPlayerWorlds);
  const failing = Object.keys(found.pluginErrors);
  const tabs = {
    Holdings: <Holdings {...guild} />,
    Timeline: <Timeline guildId={guild.id} />,
    Ledger: boxed(<Ledger ownerId={guild.id} held={Object.keys(found.document.holdings as object)} />),
    Battles: boxed(<BattleTable guildId={guild.id} />),
    ...(hasWorlds && { Worlds: <PlayerWorlds guildId={guild.id} /> }),
    ...useSupportTabs(found),
    Saves: <Saves {...found} />,
    Plugins: <PluginStates {...found} />,
    Audit: boxed(<AuditTable target={guild.id} hidesTarget />),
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
        {hasAlliances && (
          <>In {alliance ? <To href={`/alliances/${alliance.id}`}>{alliance.name}</To> : 'no alliance'} · </>
        )}
        Founded {time(foundedAt)} · Sessions: {sessions}
      </Text>
      {ban && (
        <Alert color="red" p="xs">
          Banned {ban.until ? `until ${time(ban.until)}` : 'for good'}: {ban.reason}
        </Alert>
      )}
      {failing.length > 0 && (
        <Alert color="red" p="xs">
          Plugins that cannot read this guild: {failing.join(', ')}.{' '}
          <To href={`/players/${guild.id}?tab=Plugins`}>See why</To>
        </Alert>
      )}
      {mutedUntil && (
        <Alert color="yellow" p="xs">
          Muted until {time(mutedUntil)}.
        </Alert>
      )}
      {Object.keys(guild.debts).length > 0 && (
        <Alert color="yellow" p="xs">
          <Group justify="space-between">
            Owes {list(guild.debts)}.
            <Forgive {...guild} />
          </Group>
        </Alert>
      )}
      <SimpleGrid minColWidth={104} autoFlow="auto-fit" spacing="xs">
        {Object.entries(guild.wallet)
          .sort(([a], [b]) => a.localeCompare(b))
          .map(([id, amount]) => (
            <Figure key={id} label={nameOf(id)}>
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
