import { Badge, Checkbox, Stack, Text } from '@mantine/core';
import type { OutputOf } from '#protocol';
import { admin, describeStranded } from '#protocol/admin';
import { useRead } from '../api.js';
import { short, time } from '../format.js';
import { Action, type Fields } from '../parts/action.js';
import { Loaded, Page, Panel, ToRelease } from '../parts/layout.js';
import { type Columns, DataTable, PagedTable } from '../parts/table.js';
import { Upload } from './upload.js';

const RETIRE = 'retire ';

export const Live = ({ live }: { live: boolean }) =>
  live && (
    <Badge size="sm" color="teal" variant="light">
      live
    </Badge>
  );

export const retired = (fields: Fields) =>
  Object.keys(fields).flatMap((name) => (name.startsWith(RETIRE) ? [name.slice(RETIRE.length)] : []));

/** Each thing that a release would strand must be ticked. */
export const Retire = ({ hash }: { hash: string }) => (
  <Loaded query={useRead(admin.diffRelease, { hash })}>
    {({ stranded }) =>
      stranded.length > 0 && (
        <Stack gap="xs">
          {stranded.map((one) => (
            <Checkbox key={one.asset} name={RETIRE + one.asset} required label={`Retire ${describeStranded(one)}`} />
          ))}
        </Stack>
      )
    }
  </Loaded>
);

const ACTIVATION: Columns<OutputOf<typeof admin.rollBack>> = {
  From: ({ at }) => time(at),
  Release: ({ hash }) => <ToRelease hash={hash} />,
  By: ({ by }) => (by === 'start' ? "the server's own pack" : by),
};

export const Unschedule = ({ id, hash, at }: { id: number; hash: string; at: string }) => (
  <Action
    label="Unschedule"
    title={`Unschedule the release ${short(hash)}`}
    operation={admin.cancelActivation}
    input={() => ({ id })}
    about={`${short(hash)} was to go live at ${time(at)}. It stays stored, and can be activated later.`}
    done={`${short(hash)} is no longer scheduled.`}
  />
);

export const useSchedule = () => useRead(admin.getSchedule, {}, { everyMs: 3000 });

export function Releases() {
  const schedule = useSchedule();
  const { live, previous, held = [] } = schedule.data ?? {};
  const rollBack = live && previous && (
    <Action
      label="Roll back"
      tone="danger"
      operation={admin.rollBack}
      input={(fields) => ({ replaces: live, restores: previous, retire: retired(fields) })}
      done={({ hash }) => `${short(hash)} is live again.`}
      about={`${short(previous)} goes live again, in place of ${short(live)}. Battles under way keep their release.`}
    >
      <Retire hash={previous} />
    </Action>
  );
  return (
    <Page
      title="Releases"
      actions={
        <>
          {rollBack}
          <Upload />
        </>
      }
    >
      {held.length > 0 && (
        <Panel title="Held" note="These did not go live at their time. Open one to activate it, or unschedule it.">
          <DataTable
            rows={held}
            empty=""
            columns={{
              ...ACTIVATION,
              Because: ({ because }) => (
                <Text inherit c="red.4">
                  {because}
                </Text>
              ),
              '(Actions)': (plan) => <Unschedule {...plan} />,
            }}
          />
        </Panel>
      )}
      <Panel title="Stored" note="Open one to compare, try and activate it.">
        <PagedTable
          operation={admin.listReleases}
          input={{}}
          empty="No releases."
          columns={{
            Release: ({ hash }) => (
              <>
                <ToRelease hash={hash} /> <Live live={hash === live} />
              </>
            ),
            Uploaded: ({ createdAt }) => time(createdAt),
            Note: ({ note }) => note,
          }}
        />
      </Panel>
      <Loaded query={schedule}>
        {({ scheduled, past }) => (
          <>
            <Panel title="Scheduled">
              <DataTable
                rows={scheduled}
                empty="Nothing is scheduled."
                columns={{ ...ACTIVATION, '(Actions)': (plan) => <Unschedule {...plan} /> }}
              />
            </Panel>
            <Panel title="History">
              <DataTable rows={past} empty="" columns={ACTIVATION} />
            </Panel>
          </>
        )}
      </Loaded>
    </Page>
  );
}
