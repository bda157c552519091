import { Alert, Progress, Text } from '@mantine/core';
import { useLocation } from 'wouter';
import { isProblem } from '#client';
import { admin } from '#protocol/admin';
import { useRead } from '../api.js';
import { number, time } from '../format.js';
import { Action } from '../parts/action.js';
import { Empty, Loaded, Panel, ToRelease } from '../parts/layout.js';
import { Balance } from './balance.js';
import { Refight } from './refight.js';

export const KINDS = { balance: 'Sweep', refight: 'Re-fight' };

/** Its progress, and then its report. */
export function Run({ id }: { id: string }) {
  const [location, go] = useLocation();
  const query = useRead(admin.getRun, { id }, { everyMs: (run) => run?.status === 'running' && 500 });
  const stop = (
    <Action
      label="Stop"
      title="Stop this run"
      operation={admin.deleteRun}
      input={() => ({ id })}
      about="What it has found so far is thrown away."
      done={() => go(location.replace(`/${id}`, ''))}
    />
  );
  if (isProblem(query.error, 'not_found')) return <Empty>This run was stopped, or never began.</Empty>;
  return (
    <Loaded query={query}>
      {({ kind, release, base, status, failure, battles, fought, seconds, createdAt, balance, refight }) => (
        <>
          <Text size="sm" c="dimmed">
            {KINDS[kind]} under <ToRelease hash={release} />
            {base && (
              <>
                {' '}
                against <ToRelease hash={base} />
              </>
            )}
            , begun {time(createdAt)}
            {status === 'done' && `; it took ${number(seconds)} s`}.
          </Text>
          {failure && (
            <Alert color="red" title="The run failed">
              {failure}
            </Alert>
          )}
          {status === 'running' && (
            <Panel title="Fighting" note={`${number(fought)} of ${number(battles)} battles`} actions={stop}>
              <Progress
                value={(fought / battles) * 100}
                size="lg"
                aria-label="Battles fought"
                transitionDuration={500}
              />
            </Panel>
          )}
          {balance && <Balance {...balance} />}
          {refight && <Refight {...refight} />}
        </>
      )}
    </Loaded>
  );
}
