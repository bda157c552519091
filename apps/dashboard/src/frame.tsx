import { AppShell, Burger, Group, NavLink, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { LinkExternalIcon, ShieldIcon } from '@primer/octicons-react';
import { Suspense } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { reaches } from '#protocol/admin';
import { useGameHas, useMe, usePlugins } from './api.js';
import { Account } from './pages/account.js';
import { Loaded, Page, Waiting } from './parts/layout.js';
import { MENU, type Section } from './sections.js';

const LINK = { bdrs: 'md', py: { base: 8, sm: 3 } };

function Menu({ exists, onChoose }: { exists: (section: Section) => boolean; onChoose: () => void }) {
  const [location] = useLocation();
  const myRole = useMe()?.role ?? 'viewer';
  return Object.entries(MENU).map(([heading, sections]) => {
    const shown = sections.filter((section) => exists(section) && reaches(myRole, section.role ?? 'viewer'));
    if (shown.length === 0) return null;
    return (
      <div key={heading} role="group" aria-label={heading && `${heading} pages`}>
        {heading && (
          <Text size="xs" c="dimmed" fw={600} px="sm" pt="xs" pb={2}>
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
  const [plugins, gameHas] = [usePlugins(), useGameHas()];
  const exists = ({ needs }: Section) => !needs || gameHas(needs);
  const sections = Object.values(MENU).flat().filter(exists);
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
          <Menu exists={exists} onChoose={close} />
          <NavLink {...LINK} href="/docs" target="_blank" label="API" leftSection={<LinkExternalIcon />} />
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
