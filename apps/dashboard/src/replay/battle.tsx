import { Alert, Text } from '@mantine/core';
import { useMemo } from 'react';
import type { OutputOf } from '#protocol';
import { admin } from '#protocol/admin';
import type { EventLog, UnitReport } from '#sim';
import { useRead } from '../api.js';
import { goods, time } from '../format.js';
import { Outcome, Retry } from '../pages/battles.js';
import { Empty, Loaded, Page, ToPlayer, ToRelease } from '../parts/layout.js';
import { HitStages } from './hit.js';
import { Report } from './report.js';
import { Show, TEAM_COLORS } from './show.js';
import { Viewer } from './viewer.js';

type About = OutputOf<typeof admin.getBattle>;

const isOver = (status: string | undefined) => status === 'done' || status === 'failed';

/** The server fights the battle again to explain a hit. */
function Hit({ show, id, event }: { show: Show; id: string; event: number }) {
  return (
    <Loaded query={useRead(admin.explainHit, { id, event })}>{(hit) => <HitStages show={show} hit={hit} />}</Loaded>
  );
}

function Recording({ about, log, report }: { about: About; log: EventLog; report: UnitReport[] }) {
  const show = useMemo(() => new Show(log, about), [log, about]);
  return (
    <>
      <Viewer show={show} explain={(event) => <Hit show={show} id={about.battle.id} event={event} />} />
      <Report show={show} report={report} />
    </>
  );
}

function Details({ about }: { about: About }) {
  const { battle, names } = about;
  const { id, status, guildId, guildName, defenderId, defenderName, encounterId } = battle;
  const replay = useRead(admin.getReplay, { id }, { enabled: status === 'done' });
  const parties = (
    <Text size="sm">
      <span style={{ color: TEAM_COLORS.a }}>●</span> <ToPlayer id={guildId} name={guildName} /> against{' '}
      <span style={{ color: TEAM_COLORS.b }}>●</span>{' '}
      {defenderId ? (
        <ToPlayer id={defenderId} name={defenderName} />
      ) : (
        (names[`encounters.${encounterId}`] ?? 'the world')
      )}
    </Text>
  );
  const facts = (
    <Text size="sm" c="dimmed">
      {[goods(battle.rewards), time(battle.createdAt)].filter(Boolean).join(' · ')} ·{' '}
      <ToRelease hash={battle.release} />
    </Text>
  );
  return (
    <Page
      title="Battle"
      note={
        <>
          {parties}
          <Outcome {...battle} />
        </>
      }
      actions={
        <>
          {facts}
          {status === 'failed' && <Retry {...battle} />}
        </>
      }
    >
      {battle.failure && (
        <Alert color="red" title="It failed, and was refunded">
          {battle.failure}
        </Alert>
      )}
      {!isOver(status) && <Empty>It is not over yet. The replay will appear here.</Empty>}
      {status === 'done' && (
        <Loaded query={replay}>
          {({ log, report }) => <Recording about={about} log={log as EventLog} report={report as UnitReport[]} />}
        </Loaded>
      )}
    </Page>
  );
}

export default function Battle({ id }: { id: string }) {
  const query = useRead(
    admin.getBattle,
    { id },
    { everyMs: (about) => !!about && !isOver(about.battle.status) && 1000 },
  );
  return <Loaded query={query}>{(about) => <Details about={about} />}</Loaded>;
}
