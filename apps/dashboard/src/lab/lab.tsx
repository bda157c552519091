import { NativeSelect, TextInput } from '@mantine/core';
import { useLocation } from 'wouter';
import { admin } from '#protocol/admin';
import { useRead } from '../api.js';
import { number, percent, time } from '../format.js';
import { Action, type Fields } from '../parts/action.js';
import { WholeNumber } from '../parts/fields.js';
import { Page, Panel, To, ToRelease } from '../parts/layout.js';
import { PagedTable } from '../parts/table.js';
import { KINDS, Run } from './run.js';

export function StartSweep({ release }: { release?: string }) {
  const [, go] = useLocation();
  const input = ({ rounds, clock, teamSize, relics = '' }: Fields) => ({
    release,
    clock: clock as 'realtime' | 'tactics',
    rounds: Number(rounds),
    teamSize: Number(teamSize) || undefined,
    relicIds: relics.match(/[^\s,]+/g) ?? undefined,
  });
  return (
    <Action
      label="Sweep match-ups"
      tone={release ? 'plain' : 'main'}
      operation={admin.startBalance}
      input={input}
      done={({ id }) => go(`/lab/${id}`)}
      about={`Every relic of ${release ? 'this' : 'the live'} release meets every other, among random team-mates and in random formations. Players' battles come first.`}
    >
      <WholeNumber
        name="rounds"
        label="Rounds"
        description="Line-ups for each pair of relics. More narrow the intervals."
        defaultValue={25}
        max={10_000}
        required
        data-autofocus
      />
      <WholeNumber name="teamSize" label="Team size" placeholder="The pack's own" max={50} />
      <NativeSelect name="clock" label="Clock" data={['realtime', 'tactics']} />
      <TextInput name="relics" label="Relics" placeholder="All; or ids, with commas between" />
    </Action>
  );
}

/** Without an id, it shows the latest sweep. */
export function Lab({ id }: { id?: string }) {
  const latest = useRead(admin.listRuns, { kind: 'balance', limit: 1 }, { enabled: !id }).data?.items[0];
  const shown = id ?? latest?.id;
  return (
    <Page title="Balance lab" actions={<StartSweep />}>
      {shown && <Run id={shown} />}
      <Panel title="Runs">
        <PagedTable
          operation={admin.listRuns}
          input={{}}
          everyMs={3000}
          empty="Nothing has been run. Sweep the match-ups here, or re-fight real battles from a release's page."
          columns={{
            Begun: (run) => <To href={`/lab/${run.id}`}>{time(run.createdAt)}</To>,
            Kind: ({ kind }) => KINDS[kind],
            Release: ({ release }) => <ToRelease hash={release} />,
            'Battles#': ({ battles }) => number(battles),
            Status: ({ status, fought, battles }) => (status === 'running' ? percent(fought / battles) : status),
            By: ({ operator }) => operator,
          }}
        />
      </Panel>
    </Page>
  );
}
