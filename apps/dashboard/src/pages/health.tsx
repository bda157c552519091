import { Alert, Badge, Group, List, Text } from '@mantine/core';
import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';
import { number, percent, time } from '../format.js';

type Figures = OutputOf<typeof admin.getOverview>['health'];

const ERRORS_SHOWN = 5;

const CONDITIONS: Record<string, string> = {
  database: 'PostgreSQL is away, read-only or full',
  queue: 'The battle queue cannot be used',
  lease: 'A lease on the actors is missing',
  meta: 'No meta process answers',
  release: 'A world has not loaded the live release',
};

const CAUSES: Record<string, string> = {
  internal: "the server's log has the cause",
  unavailable: 'the server was overloaded, or a part of it was away',
  outcome_unknown: 'a commit or its answer was cut off',
};

function problemsOf({ isCurrent, sampledAt, processes, failing, errors }: Figures): string[] {
  if (!isCurrent)
    return [
      `No process has stored its figures ${sampledAt ? `since ${time(sampledAt)}` : 'in the last minute'}, so the charts may hide a fault.`,
    ];
  return [
    // A game without a world map runs no world.
    ...processes.flatMap(({ role, count }) =>
      count === 0 && role !== 'world' ? `No ${role} process is running.` : [],
    ),
    // A gateway that drains fails `serving` on purpose.
    ...failing.flatMap(({ condition, processes: count }) =>
      condition === 'serving'
        ? []
        : `${CONDITIONS[condition] ?? `"${condition}" fails`}, for ${count === 1 ? 'one process' : `${count} processes`}.`,
    ),
    ...errors
      .slice(0, ERRORS_SHOWN)
      .map(
        ({ op, code, count }) =>
          `${op} failed ${count === 1 ? 'once' : `${number(count)} times`}: ${CAUSES[code] ?? code}.`,
      ),
  ];
}

/** Whether players are being served, and if not, what is wrong. */
export function Health(figures: Figures) {
  const troubles = problemsOf(figures);
  const errors = figures.errors.reduce((sum, { count }) => sum + count, 0);
  // What is shed unread is an error, and was never counted as a request.
  const requests = Math.max(figures.requests, errors);
  return (
    <Alert color={troubles.length > 0 ? 'red' : 'teal'} title={troubles.length > 0 ? 'Trouble' : 'Healthy'} p="xs">
      <List size="sm">
        {troubles.map((trouble) => (
          <List.Item key={trouble}>{trouble}</List.Item>
        ))}
      </List>
      {figures.isCurrent && (
        <Group gap="xs" justify="space-between">
          <Text size="sm">
            In the last minute, {number(errors)} of {number(requests)} requests failed (
            {percent(errors / (requests || 1))}).
          </Text>
          <Group gap={6}>
            {figures.processes.map(({ role, count }) => (
              <Badge key={role} variant="light" color="gray" tt="none">
                {count} {role}
              </Badge>
            ))}
          </Group>
        </Group>
      )}
    </Alert>
  );
}
