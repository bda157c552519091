import { useState } from 'react';
import { formatAgo, useNow, useOpenBattle, useRead } from '../game/index.js';
import { Button, Empty, Loading, Sheet } from '../parts/index.js';
import { useWorld } from './world.js';

const PAGE = 20;
const OUTCOMES = { won: 'Victory', lost: 'Defeat', draw: 'Draw', void: 'Not fought' };
const FOES = {
  march: 'another guild',
  tile_guard: 'a guard or monster',
  garrison: 'a garrison',
  durability_guard: 'the guard of the walls',
};

function Page({ before }: { before?: string }) {
  const { worldId, visit } = useWorld();
  const page = useRead('worlds.reports', { worldId, before, limit: PAGE });
  const [showsMore, setShowsMore] = useState(false);
  const [now, openBattle] = [useNow(), useOpenBattle()];
  if (!page.data) return <Loading query={page} />;
  const { reports, next } = page.data;
  return (
    <>
      {reports.map(({ battleId, outcome, against, side, at, x, y, replay }) => (
        <div key={battleId} className="card row">
          <button type="button" className="grow" onClick={() => visit({ x, y })}>
            <h3 className={`world-${outcome}`}>{OUTCOMES[outcome]}</h3>
            <small className="muted">
              {side === 'a' ? 'Against' : 'Attacked by'} {FOES[against]} at {x}, {y} · {formatAgo(now - at)}
            </small>
          </button>
          {replay && (
            <Button icon="play" onClick={() => openBattle(battleId)}>
              Watch
            </Button>
          )}
        </div>
      ))}
      {next && (showsMore ? <Page before={next} /> : <Button onClick={() => setShowsMore(true)}>Older</Button>)}
      {reports.length === 0 && <Empty icon="scroll">Your marches have not fought yet.</Empty>}
    </>
  );
}

export const Reports = ({ onClose }: { onClose: () => void }) => (
  <Sheet title="Reports" onClose={onClose}>
    <Page />
  </Sheet>
);
