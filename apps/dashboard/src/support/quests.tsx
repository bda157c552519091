// A guild's quests, passes and login streaks, each with what support can put right.
import { Stack } from '@mantine/core';
import { loginsContract, questsContract, tracksContract } from '#plugins/contracts';
import { useHasOperation, useRead } from '../api.js';
import { number } from '../format.js';
import { Action } from '../parts/action.js';
import { useAssets } from '../parts/assets.js';
import { Loaded, Panel, When } from '../parts/layout.js';
import { DataTable } from '../parts/table.js';
import { useContentNames } from './names.js';
import { Progress } from './progress.js';
import { Tag } from '../parts/tag.js';

const [quests, tracks, logins] = [questsContract.operations, tracksContract.operations, loginsContract.operations];
const FRESH = { everyMs: 15_000 };

interface Props {
  guildId: string;
}

const whenOrNever = (at: string | null) => (at ? <When at={at} /> : 'never');

function QuestTable({ guildId }: Props) {
  const [{ nameOf }, { list }] = [useContentNames(guildId), useAssets()];
  return (
    <Loaded query={useRead(quests.show, { guildId }, FRESH)}>
      {(found) => (
        <DataTable
          rows={found.quests.map((quest) => ({ ...quest, name: nameOf('quests', quest.id) }))}
          empty="The guild has no quests."
          columns={{
            Quest: ({ name }) => name,
            Progress: ({ name, progress, goal }) => <Progress label={name} value={progress} goal={goal} />,
            State({ claimed, locked, progress, goal }) {
              if (claimed) return <Tag>claimed</Tag>;
              if (locked) return <Tag color="orange">locked</Tag>;
              return progress < goal ? <Tag color="blue">open</Tag> : <Tag color="teal">claimable</Tag>;
            },
            Category: ({ category }) => category,
            Reward: ({ rewards, hasLoot, hasChoice }) =>
              [list(rewards), hasLoot && 'loot', hasChoice && 'a choice'].filter(Boolean).join(', '),
            Resets: ({ resetsAt }) => whenOrNever(resetsAt),
            '(Complete)': ({ id, name, claimed, locked, progress, goal }) =>
              !claimed &&
              (locked || progress < goal) && (
                <Action
                  label="Complete"
                  title={`Complete ${name}`}
                  isToggle
                  operation={quests.complete}
                  input={() => ({ guildId, id })}
                  done={`${name} is complete. The player can claim it.`}
                />
              ),
          }}
        />
      )}
    </Loaded>
  );
}

function TrackTable({ guildId }: Props) {
  const { nameOf } = useContentNames(guildId);
  return (
    <Loaded query={useRead(tracks.show, { guildId }, FRESH)}>
      {(found) => (
        <DataTable
          rows={found.tracks.map((track) => ({ ...track, name: nameOf('tracks', track.id) }))}
          empty="The game has no tracks."
          columns={{
            Track: ({ name }) => name,
            Tier: ({ name, tier, tiers }) => <Progress label={name} value={tier} goal={tiers.length} />,
            'Points#': ({ points }) => number(points),
            'Unclaimed#': ({ tiers }) =>
              tiers.flatMap(({ free, paid }) => [free, paid]).filter((one) => one?.status === 'claimable').length,
            'Paid lane': ({ paidLane }) => (paidLane ? (paidLane.isOpen ? 'open' : 'closed') : 'none'),
            Ends: ({ endsAt }) => whenOrNever(endsAt),
            '(Paid lane)': ({ id, name, paidLane }) =>
              paidLane && (
                <Action
                  label={paidLane.isOpen ? 'Close the lane' : 'Open the lane'}
                  title={`The paid lane of ${name}`}
                  isToggle
                  operation={tracks.setLane}
                  input={() => ({ guildId, id, isOpen: !paidLane.isOpen })}
                  done={`The paid lane of ${name} is ${paidLane.isOpen ? 'closed' : 'open'} for this season.`}
                  about={tracks.setLane.description}
                />
              ),
          }}
        />
      )}
    </Loaded>
  );
}

function StreakTable({ guildId }: Props) {
  const { nameOf } = useContentNames(guildId);
  return (
    <Loaded query={useRead(logins.show, { guildId }, FRESH)}>
      {({ calendars }) => (
        <DataTable
          rows={calendars.map((calendar) => ({ ...calendar, name: nameOf('loginCalendars', calendar.id) }))}
          empty="The guild has no login calendar."
          columns={{
            Calendar: ({ name }) => name,
            Today: ({ day, days, claimed }) => `Day ${day} of ${days.length}, ${claimed ? 'claimed' : 'not claimed'}`,
            'Streak#': ({ streak }) => streak,
            'Longest#': ({ longestStreak }) => longestStreak,
            '(Restore)': ({ id, name }) => (
              <Action
                label="Restore the streak"
                title={`Restore the streak of ${name}`}
                operation={logins.restoreStreak}
                input={() => ({ guildId, id })}
                done={({ streak }) => `The streak of ${name} is ${streak} again.`}
                about={logins.restoreStreak.description}
              />
            ),
          }}
        />
      )}
    </Loaded>
  );
}

export const QUEST_PANELS = [
  { title: 'Quests', needs: quests.show, Table: QuestTable },
  { title: 'Tracks and passes', needs: tracks.show, Table: TrackTable },
  { title: 'Login streaks', needs: logins.show, Table: StreakTable },
];

export function Quests({ guildId }: Props) {
  const has = useHasOperation();
  return (
    <Stack>
      {QUEST_PANELS.filter(({ needs }) => has(needs)).map(({ title, Table }) => (
        <Panel key={title} title={title}>
          <Table guildId={guildId} />
        </Panel>
      ))}
    </Stack>
  );
}
