import { AppShell, Burger, Group, NavLink, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  BeakerIcon,
  BlockedIcon,
  GlobeIcon,
  KeyIcon,
  LinkExternalIcon,
  LogIcon,
  PeopleIcon,
  PersonIcon,
  PlayIcon,
  PlugIcon,
  PulseIcon,
  RocketIcon,
  ShieldIcon,
  StackIcon,
  WebhookIcon,
} from '@primer/octicons-react';
import { lazy, Suspense } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { alliancesContract, webhooksContract, worldContract } from '#plugins/contracts';
import { admin } from '#protocol/admin';
import { useGameHas, useMay, usePlugins } from './api.js';
import { Lab } from './lab/lab.js';
import { Account } from './pages/account.js';
import { Audit } from './pages/audit.js';
import { Battles } from './pages/battles.js';
import { Overview } from './pages/overview.js';
import { Queues } from './pages/queues.js';
import { Staff } from './pages/staff.js';
import { Loaded, Page, Waiting } from './parts/layout.js';
import { Alliance, Alliances } from './players/alliances.js';
import { Player } from './players/player.js';
import { Bans, Players } from './players/players.js';
import { Plugin, Plugins } from './plugins/plugins.js';
import { Webhooks } from './plugins/webhooks.js';
import { Release } from './releases/release.js';
import { Releases } from './releases/releases.js';

// These two bring the canvas library with them.
const Battle = lazy(() => import('./replay/battle.js'));
const World = lazy(() => import('./world/world.js'));

/** A section that `needs` an operation exists only in a game with the plugin that has it. */
const SECTIONS = [
  { path: '/', label: 'Overview', Icon: PulseIcon, List: Overview },
  { path: '/players', label: 'Players', Icon: PersonIcon, List: Players, One: Player },
  {
    path: '/alliances',
    label: 'Alliances',
    Icon: PeopleIcon,
    List: Alliances,
    One: Alliance,
    needs: alliancesContract.operations.findAlliances,
  },
  { path: '/bans', label: 'Bans', Icon: BlockedIcon, List: Bans },
  { path: '/battles', label: 'Battles', Icon: PlayIcon, List: Battles, One: Battle },
  { path: '/world', label: 'World', Icon: GlobeIcon, List: World, needs: worldContract.operations.listAllWorlds },
  { path: '/queues', label: 'Queues', Icon: StackIcon, List: Queues },
  { path: '/releases', label: 'Releases', Icon: RocketIcon, List: Releases, One: Release },
  { path: '/lab', label: 'Balance lab', Icon: BeakerIcon, List: Lab, One: Lab },
  { path: '/plugins', label: 'Plugins', Icon: PlugIcon, List: Plugins, One: Plugin },
  {
    path: '/webhooks',
    label: 'Webhooks',
    Icon: WebhookIcon,
    List: Webhooks,
    needs: webhooksContract.operations.listEndpoints,
  },
  { path: '/audit', label: 'Audit log', Icon: LogIcon, List: Audit },
  { path: '/operators', label: 'Operators', Icon: KeyIcon, List: Staff },
];

export function Frame() {
  const [location] = useLocation();
  const [opened, { toggle, close }] = useDisclosure();
  const managesStaff = useMay(admin.listStaff);
  const [plugins, gameHas] = [usePlugins(), useGameHas()];
  const sections = SECTIONS.filter(({ needs }) => !needs || gameHas(needs));
  return (
    <AppShell navbar={{ width: 184, breakpoint: 'sm', collapsed: { mobile: !opened } }} padding="md">
      <Burger
        opened={opened}
        onClick={toggle}
        hiddenFrom="sm"
        aria-label="Menu"
        pos="fixed"
        bottom={12}
        right={12}
        bg="dark.6"
        style={{ zIndex: 200 }}
      />
      <AppShell.Navbar p={6}>
        <Group gap="xs" p="sm" c="blue.4">
          <ShieldIcon size={20} />
          <Text fw={700} size="lg" c="bright">
            Guildhall
          </Text>
        </Group>
        <AppShell.Section grow style={{ overflowY: 'auto' }}>
          {sections
            .filter(({ List }) => List !== Staff || managesStaff)
            .map(({ path, label, Icon }) => (
              <NavLink
                key={path}
                component={Link}
                href={path}
                label={label}
                leftSection={<Icon />}
                bdrs="md"
                onClick={close}
                active={`/${location.split('/')[1]}` === path}
              />
            ))}
          <NavLink href="/docs" target="_blank" label="API" leftSection={<LinkExternalIcon />} bdrs="md" />
        </AppShell.Section>
        <Account />
      </AppShell.Navbar>
      <AppShell.Main>
        <Suspense fallback={<Waiting />}>
          <Switch>
            {sections.flatMap(({ path, List, One }) => [
              <Route key={path} path={path}>
                <List />
              </Route>,
              One && (
                <Route key={`${path}/`} path={`${path}/:id`}>
                  {({ id = '' }: { id?: string }) => <One key={id} id={id} />}
                </Route>
              ),
            ])}
            <Route>
              <Loaded query={plugins}>{() => <Page title="No such page">Choose one from the menu.</Page>}</Loaded>
            </Route>
          </Switch>
        </Suspense>
      </AppShell.Main>
    </AppShell>
  );
}
