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
  PulseIcon,
  RocketIcon,
  ShieldIcon,
  StackIcon,
} from '@primer/octicons-react';
import { lazy, Suspense } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { admin } from '#protocol/admin';
import { useMay } from './api.js';
import { Lab } from './lab/lab.js';
import { Account } from './pages/account.js';
import { Audit } from './pages/audit.js';
import { Battles } from './pages/battles.js';
import { Overview } from './pages/overview.js';
import { Queues } from './pages/queues.js';
import { Staff } from './pages/staff.js';
import { Page, Waiting } from './parts/layout.js';
import { Alliance, Alliances } from './players/alliances.js';
import { Player } from './players/player.js';
import { Bans, Players } from './players/players.js';
import { Release } from './releases/release.js';
import { Releases } from './releases/releases.js';

// These two bring the canvas library with them.
const Battle = lazy(() => import('./replay/battle.js'));
const World = lazy(() => import('./world/world.js'));

const SECTIONS = [
  { path: '/', label: 'Overview', Icon: PulseIcon, List: Overview },
  { path: '/players', label: 'Players', Icon: PersonIcon, List: Players, One: Player },
  { path: '/alliances', label: 'Alliances', Icon: PeopleIcon, List: Alliances, One: Alliance },
  { path: '/bans', label: 'Bans', Icon: BlockedIcon, List: Bans },
  { path: '/battles', label: 'Battles', Icon: PlayIcon, List: Battles, One: Battle },
  { path: '/world', label: 'World', Icon: GlobeIcon, List: World },
  { path: '/queues', label: 'Queues', Icon: StackIcon, List: Queues },
  { path: '/releases', label: 'Releases', Icon: RocketIcon, List: Releases, One: Release },
  { path: '/lab', label: 'Balance lab', Icon: BeakerIcon, List: Lab, One: Lab },
  { path: '/audit', label: 'Audit log', Icon: LogIcon, List: Audit },
  { path: '/operators', label: 'Operators', Icon: KeyIcon, List: Staff },
];

export function Frame() {
  const [location] = useLocation();
  const [opened, { toggle, close }] = useDisclosure();
  const managesStaff = useMay(admin.listStaff);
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
        <AppShell.Section grow>
          {SECTIONS.filter(({ List }) => List !== Staff || managesStaff).map(({ path, label, Icon }) => (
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
            {SECTIONS.flatMap(({ path, List, One }) => [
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
              <Page title="No such page">Choose one from the menu.</Page>
            </Route>
          </Switch>
        </Suspense>
      </AppShell.Main>
    </AppShell>
  );
}
