import { AppShell, Burger, Group, type GroupProps, NavLink, ScrollArea, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { LinkExternalIcon, ShieldIcon } from '@primer/octicons-react';
import { Suspense } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { reaches } from '#protocol/admin';
import { useHasOperation, useMe, usePlugins } from './api.js';
import { Account } from './pages/account.js';
import { Connection } from './parts/connection.js';
import { Loaded, Page, Spinner } from './parts/layout.js';
import { MENU, type Section } from './sections.js';

const LINK = { bdrs: 'md', py: { base: 8, sm: 1 } };

const Brand = (props: GroupProps) => (
  <Group gap="xs" px="sm" c="blue.4" {...props}>
    <ShieldIcon size={20} />
    <Text fw={700} size="lg" c="bright">
      Guildhall
    </Text>
  </Group>
);

function Menu({ exists, onChoose }: { exists: (section: Section) => boolean; onChoose: () => void }) {
  const [location] = useLocation();
  const myRole = useMe()?.role ?? 'viewer';
  return Object.entries(MENU).map(([heading, sections]) => {
    const shown = sections.filter((section) => exists(section) && reaches(myRole, section.role ?? 'viewer'));
    if (shown.length === 0) return null;
    return (
      <div key={heading} role="group" aria-label={heading && `${heading} pages`}>
        {heading && (
          <Text size="xs" c="dimmed" fw={600} px="sm" pt={6}>
            {heading}
          </Text>
        )}
        {shown.map(({ path, label, Icon }) => (
          <NavLink
            key={path}
            {...LINK}
            component={Link}
            href={path}
            label={label}
            leftSection={<Icon />}
            onClick={onChoose}
            active={`/${location.split('/')[1]}` === path}
          />
        ))}
      </div>
    );
  });
}

export function Frame() {
  const [opened, { toggle, close }] = useDisclosure();
  const [plugins, hasOperation] = [usePlugins(), useHasOperation()];
  const exists = ({ needs }: Section) => !needs || hasOperation(needs);
  const sections = Object.values(MENU).flat().filter(exists);
  return (
    <AppShell
      header={{ height: { base: 44, sm: 0 } }}
      navbar={{ width: 184, breakpoint: 'sm', collapsed: { mobile: !opened } }}
      padding={{ base: 'xs', sm: 'md' }}
    >
      <AppShell.Header hiddenFrom="sm">
        <Group h="100%" px="xs" gap={0}>
          <Burger opened={opened} onClick={toggle} size="sm" aria-label="Menu" />
          <Brand />
        </Group>
      </AppShell.Header>
      <AppShell.Navbar p={6}>
        <Brand visibleFrom="sm" py={6} />
        {/* A native scrollbar may hide, and nothing would then say that the menu goes on. */}
        <AppShell.Section grow component={ScrollArea} type="auto" scrollbarSize={8}>
          <Menu exists={exists} onChoose={close} />
          <NavLink {...LINK} href="/docs" target="_blank" label="API" leftSection={<LinkExternalIcon />} />
        </AppShell.Section>
        <Account />
      </AppShell.Navbar>
      <AppShell.Main>
        <Connection />
        <Suspense fallback={<Spinner />}>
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
