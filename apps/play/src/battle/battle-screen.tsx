import './battle.css';
import { useEffect, useState } from 'react';
import { Redirect } from 'wouter';
import type { BattleView, EventLog } from '#client';
import { BattleScene, Playback } from '#render';
import { useClient, useRead } from '../game/index.js';
import { Button, Loading } from '../parts/index.js';
import { Arena } from './arena.js';
import { FailedBattle, Notice } from './notice.js';
import { prefersReducedMotion, useLegend, usePlaybackValue } from './playback.js';
import { Result, useOutcome } from './result.js';
import { Scoreboard } from './scoreboard.js';
import { SpeedButton } from './speed-button.js';

function Replay({ battle, log }: { battle: BattleView; log: EventLog }) {
  const legend = useLegend();
  const side = battle.defenderId === useClient().guildId ? 'b' : 'a';
  const [playback] = useState(() => new Playback(new BattleScene(log, legend, side)));
  const { scene } = playback;
  const isPlaying = usePlaybackValue(playback, () => playback.isPlaying);
  const isOver = usePlaybackValue(playback, () => playback.tick >= scene.length);
  useEffect(() => {
    if (!prefersReducedMotion()) playback.play();
    return () => playback.pause();
  }, [playback]);
  return (
    <div className="battle">
      <Scoreboard playback={playback} battle={battle} />
      <Arena playback={playback} />
      <footer className="battle-controls">
        <Button
          icon={isPlaying ? 'pause' : 'play'}
          aria-label={isPlaying ? 'Pause' : 'Play'}
          onClick={() => playback.toggle()}
        />
        <SpeedButton playback={playback} />
        <Button icon="skip" onClick={() => playback.seek(scene.length)}>
          Skip
        </Button>
      </footer>
      {isOver && <Result battle={battle} scene={scene} winner={log.winner} onWatch={() => playback.toggle()} />}
    </div>
  );
}

/** A battle that the server fights: it waits for the outcome, plays the replay, and then shows the result. */
export function BattleScreen({ id }: { id: string }) {
  const outcome = useOutcome(id);
  const battle = outcome.data;
  const isLive = useRead('battles.get', !battle && { id }).data?.status === 'live';
  const replay = useRead('battles.replay', battle?.status === 'done' && { id });
  if (isLive) return <Redirect to={`/live/${id}`} replace state={history.state} />;
  if (battle?.status === 'failed') return <FailedBattle />;
  if (battle && replay.data) return <Replay battle={battle} log={replay.data as EventLog} />;
  return (
    <Notice>
      <Loading query={battle ? replay : outcome} />
    </Notice>
  );
}
