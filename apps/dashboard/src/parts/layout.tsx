import { Alert, Anchor, Button, Center, Code, Group, Loader, Paper, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { describeError } from '../errors.js';
import { short, time } from '../format.js';

interface Section {
  title: string;
  /** It is shown beside the title. */
  note?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, note, actions, children }: Section) {
  useDocumentTitle(`${title} · Guildhall`);
  return (
    <Stack gap="md">
      <Group justify="space-between" mih={32}>
        <Group gap="sm">
          <Title order={1} size="h3" c="bright">
            <bdi>{title}</bdi>
          </Title>
          {note}
        </Group>
        <Group gap="xs">{actions}</Group>
      </Group>
      {children}
    </Stack>
  );
}

export const Panel = ({ title, note, actions, children }: Section) => (
  <Paper component="section" aria-label={title} withBorder p="sm" miw={0}>
    <Group justify="space-between" mb="xs" gap="xs">
      <Group gap="xs" align="baseline">
        <Title order={2} size="h6">
          {title}
        </Title>
        <Text size="xs" c="dimmed">
          {note}
        </Text>
      </Group>
      <Group gap="xs">{actions}</Group>
    </Group>
    {children}
  </Paper>
);

export const Figure = ({ label, children }: { label: string; children: ReactNode }) => (
  <Paper withBorder px="sm" py="xs" role="group" aria-label={label}>
    <Text size="xs" c="dimmed">
      {label}
    </Text>
    <Text component="div" size="lg" fw={600} c="bright" truncate>
      {children}
    </Text>
  </Paper>
);

export const Empty = ({ children }: { children: ReactNode }) => (
  <Text c="dimmed" size="sm" ta="center" py="lg">
    {children}
  </Text>
);

export const Spinner = () => (
  <Center py="xl" role="status" aria-label="Loading">
    <Loader size="sm" />
  </Center>
);

export const Failure = ({ error, note, children }: { error: Error; note?: ReactNode; children?: ReactNode }) => (
  <Alert color="red" p="xs">
    <Group justify="space-between">
      <span style={{ overflowWrap: 'anywhere' }}>
        {describeError(error)} {note}
      </span>
      {children}
    </Group>
  </Alert>
);

export const ErrorText = ({ error }: { error: string }) => (
  <Text inherit c="red.4" style={{ overflowWrap: 'anywhere' }}>
    {error}
  </Text>
);

/** What was read before stays in view under an error, which says how old it is. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}) {
  const { data, error, refetch } = query;
  return (
    <>
      {error && (
        <Failure error={error} note={data !== undefined && `This is how things stood at ${time(query.dataUpdatedAt)}.`}>
          <Button size="compact-xs" variant="default" onClick={() => void refetch()}>
            Try again
          </Button>
        </Failure>
      )}
      {data === undefined ? !error && <Spinner /> : children(data)}
    </>
  );
}

export const When = ({ at }: { at: string | number }) => <span className="when">{time(at)}</span>;

/** Text that a person wrote, in a table. */
export const UserText = ({ children }: { children: ReactNode }) =>
  children && (
    <Text inherit miw={120} maw={340} style={{ overflowWrap: 'anywhere' }}>
      <bdi>{children}</bdi>
    </Text>
  );

export const To = ({ href, children }: { href: string; children: ReactNode }) => (
  <Anchor component={Link} href={href} inherit>
    <bdi>{children}</bdi>
  </Anchor>
);

export const ToPlayer = ({ id, name }: { id: string; name: string | null }) =>
  name ? (
    <To href={`/players/${id}`}>{name}</To>
  ) : (
    <Text span inherit c="dimmed">
      A deleted guild
    </Text>
  );

export const ToRelease = ({ hash }: { hash: string }) => (
  <To href={`/releases/${hash}`}>
    <Code c="inherit">{short(hash)}</Code>
  </To>
);

export const Json = ({ text }: { text: string }) => (
  <Code block mah={480} tabIndex={0} style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
    {text}
  </Code>
);
