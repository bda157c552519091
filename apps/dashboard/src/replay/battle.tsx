import { Alert, Text } from '@mantine/core';
import { useMemo } from 'react';
import type { OutputOf } from '#protocol';
import { admin } from '#protocol/admin';
import { BattleScene, TEAM_COLORS } from '#render';
import type { EventLog, UnitReport } from '#sim';
import { useRead } from '../api.js';
import { time } from '../format.js';
import { Outcome, Retry } from '../pages/battles.js';
import { useAssets } from '../parts/assets.js';
import { Empty, Loaded, Page, ToPlayer, ToRelease } from '../parts/layout.js';
import { HitStages } from './hit.js';
import { Report } from './report.js';
import { Viewer } from './viewer.js';
import { WinnerBadge } from './words.js';

type About = OutputOf<typeof admin.getBattle>;

const isOver = (status: string | undefined) => status === 'done' || status === 'failed';

/** The server fights the battle again to explain a hit. */
function Hit({ scene, id, event }: { scene: BattleScene; id: string; event: number }) {
  return (
    <Loaded query={useRead(admin.explainHit, { id, event })}>{(hit) => <HitStages scene={scene} hit={hit} />}</Loaded>
  );
}

const teamNamesOf = ({ battle }: About) => ({ a: battle.guildName || 'A deleted guild', b: battle.opponentName });

function Replay({ about, log, report }: { about: About; log: EventLog; report: UnitReport[] }) {
  const recording = useMemo(
    () => ({ scene: new BattleScene(log, about), teamNames: teamNamesOf(about), winner: log.winner }),
    [log, about],
  );
  const { scene } = recording;
  const explain = (event: number) => <Hit scene={scene} id={about.battle.id} event={event} />;
  return (
    <>
      <Viewer recording={recording} explain={about.explainable ? explain : undefined} />
      <Report scene={scene} report={report} />
    </>
  );
}

function Details({ about }: { about: About }) {
  const { battle } = about;
  const { id, status, guildId, guildName, defenderId, defenderName, opponentName, winner } = battle;
  const replay = useRead(admin.getReplay, { id }, { enabled: status === 'done' });
  const assets = useAssets();
  const parties = (
    <Text size="sm">
      <span style={{ color: TEAM_COLORS.a }}>●</span> <ToPlayer id={guildId} name={guildName} /> against{' '}
      <span style={{ color: TEAM_COLORS.b }}>●</span>{' '}
      {defenderId ? <ToPlayer id={defenderId} name={defenderName} /> : <bdi>{opponentName}</bdi>}
    </Text>
  );
  const facts = (
    <Text size="sm" c="dimmed">
      {[assets.list(battle.rewards), time(battle.createdAt)].filter(Boolean).join(' · ')} ·{' '}
      <ToRelease hash={battle.release} />
    </Text>
  );
  return (
    <Page
      title="Battle"
      note={
        <>
          {parties}
          {winner ? <WinnerBadge winner={winner} teamNames={teamNamesOf(about)} /> : <Outcome {...battle} />}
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
          {({ log, report }) => <Replay about={about} log={log as EventLog} report={report as UnitReport[]} />}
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
