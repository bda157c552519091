import { Alert, Badge, Code, Group, Text } from '@mantine/core';
import { useEffect } from 'react';
import { LIMITS, type OutputOf } from '#protocol';
import { admin, describeStranded } from '#protocol/admin';
import { useRead } from '../api.js';
import { isoTimeOf, number, short, time } from '../format.js';
import { StartSweep } from '../lab/lab.js';
import { Run } from '../lab/run.js';
import { Action } from '../parts/action.js';
import { LocalTime, WholeNumber } from '../parts/fields.js';
import { Empty, Loaded, Page, Panel, ToRelease } from '../parts/layout.js';
import { DataTable } from '../parts/table.js';
import { Live, Retire, retired, Unschedule, useSchedule } from './releases.js';

type Diff = OutputOf<typeof admin.diffRelease>;
type Schedule = OutputOf<typeof admin.getSchedule>;

const ENTRIES_SHOWN = 500;
const STATUS_COLORS = { added: 'teal', removed: 'red', changed: 'yellow' };

const value = (shown: unknown, color: string) => (
  <Code c={color} style={{ overflowWrap: 'anywhere' }}>
    {JSON.stringify(shown)}
  </Code>
);

const Changes = ({ entries, against, live }: Diff) => (
  <Panel
    title="Changes"
    note={
      <>
        against the live release, <ToRelease hash={against} />
      </>
    }
  >
    <DataTable
      rows={entries.slice(0, ENTRIES_SHOWN).map((entry) => ({ ...entry, id: `${entry.kind}/${entry.id}` }))}
      empty={live ? 'This is the live release.' : 'It has the same values as the live release.'}
      columns={{
        Entry: ({ id }) => id,
        '(Status)': ({ status }) => (
          <Badge size="sm" variant="light" color={STATUS_COLORS[status]}>
            {status}
          </Badge>
        ),
        Values: ({ status, changes }) =>
          changes.map(({ path, before, after }) => (
            <div key={path}>
              {path}: {before !== undefined && value(before, 'red.3')}
              {before !== undefined && after !== undefined && ' → '}
              {after !== undefined && value(after, 'teal.3')}
              {status === 'changed' && (before === undefined ? ' added' : after === undefined && ' removed')}
            </div>
          )),
      }}
    />
    {entries.length > ENTRIES_SHOWN && (
      <Empty>And {number(entries.length - ENTRIES_SHOWN)} more: "guildhall release diff" lists them all.</Empty>
    )}
  </Panel>
);

function LatestRefight({ hash }: Diff) {
  const query = useRead(admin.listRuns, { release: hash, kind: 'refight', limit: 1 });
  return (
    <Loaded query={query}>
      {({ items: [run] }) =>
        run ? (
          <Run id={run.id} />
        ) : (
          <Panel title="Re-fight">
            <Empty>
              Fight the latest real battles again under this release, to see what it changes before any player does.
            </Empty>
          </Panel>
        )
      }
    </Loaded>
  );
}

const Actions = ({ hash, live, against }: Diff) => (
  <>
    <StartSweep release={hash} />
    {!live && (
      <Action
        label="Re-fight"
        operation={admin.startRefight}
        input={({ battles }) => ({ hash, battles: Number(battles) })}
        done=""
        about="Each battle keeps its teams and its seed. No player is affected."
      >
        <WholeNumber
          name="battles"
          label="Latest battles"
          defaultValue={10_000}
          max={LIMITS.refightBattles}
          required
          data-autofocus
        />
      </Action>
    )}
    <Action
      label="Activate"
      title={`Activate the release ${short(hash)}`}
      tone={live ? 'plain' : 'main'}
      operation={admin.activateRelease}
      input={(fields) => ({ hash, at: isoTimeOf(fields.at), replaces: against, retire: retired(fields) })}
      done={({ at }) => `${short(hash)} is live from ${time(at)}.`}
      about={`${short(against)} is live now. No restart is needed, and battles under way keep their release.`}
    >
      <LocalTime name="at" label="When" description="Leave it empty for now." required={live} />
      <Retire hash={hash} />
    </Action>
  </>
);

/** When it is to go live, or why it did not. */
function Plans({ hash, schedule }: { hash: string; schedule: Schedule | undefined }) {
  const plans = [...(schedule?.held ?? []), ...(schedule?.scheduled ?? [])].filter((one) => one.hash === hash);
  return plans.map((plan) => (
    <Alert key={plan.id} color={'because' in plan ? 'red' : 'blue'} p="xs">
      <Group justify="space-between">
        {'because' in plan
          ? `It did not go live at ${time(plan.at)}: ${plan.because as string}`
          : `It is scheduled to go live at ${time(plan.at)}, by ${plan.by}.`}
        <Unschedule {...plan} />
      </Group>
    </Alert>
  ));
}

export function Release({ id }: { id: string }) {
  const schedule = useSchedule().data;
  const query = useRead(admin.diffRelease, { hash: id });
  // A comparison is expensive, so it is made again only when another release has gone live.
  const [live, against, refetch] = [schedule?.live, query.data?.against, query.refetch];
  useEffect(() => void (live && against && live !== against && refetch()), [live, against, refetch]);
  return (
    <Loaded query={query}>
      {(diff) => (
        <Page
          title={`Release ${short(diff.hash)}`}
          note={
            <>
              <Live {...diff} />
              <Text size="sm" c="dimmed">
                {diff.note || time(diff.createdAt)}
              </Text>
            </>
          }
          actions={<Actions {...diff} />}
        >
          <Plans hash={diff.hash} schedule={schedule} />
          {diff.stranded.length > 0 && (
            <Alert color="red" title="Players own ids that this release lacks">
              {diff.stranded.map(describeStranded).join('; ')}. It goes live only if it retires them.
            </Alert>
          )}
          <Changes {...diff} />
          {!diff.live && <LatestRefight {...diff} />}
        </Page>
      )}
    </Loaded>
  );
}
