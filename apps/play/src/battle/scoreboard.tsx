import type { ReactNode } from 'react';
import type { BattleView } from '#client';
import type { Playback } from '#render';
import { useGoBack } from '../game/index.js';
import { Button, Meter } from '../parts/index.js';
import { usePlaybackValue } from './playback.js';
import { useSides } from './sides.js';

const TICKS_PER_RENDER = 6;

function Team({ playback, name, isOwn }: { playback: Playback; name: string; isOwn: boolean }) {
  const { scene } = playback;
  const tick = usePlaybackValue(playback, () => Math.floor(playback.tick / TICKS_PER_RENDER) * TICKS_PER_RENDER);
  const units = scene.replay
    .at(tick)
    .units.filter(({ team, object, summoner }) => team !== 'neutral' && !object && summoner === undefined)
    .filter(({ team }) => (team === scene.side) === isOwn);
  const sum = (key: 'health' | 'maxHealth') => units.reduce((total, unit) => total + unit[key], 0);
  return (
    <div className={isOwn ? 'battle-team' : 'battle-team enemy'}>
      <b>{name}</b>
      <Meter value={Math.round(sum('health'))} max={Math.round(sum('maxHealth')) || 1} label={`Health of ${name}`} />
    </div>
  );
}

interface ScoreboardProps {
  playback: Playback;
  battle: BattleView;
  /** A button for the far corner. */
  children?: ReactNode;
}

/** Both teams' names and health, over the way back. */
export function Scoreboard({ playback, battle, children }: ScoreboardProps) {
  const { names } = useSides(battle);
  const { side } = playback.scene;
  return (
    <header className="battle-top">
      <Button tone="ghost" icon="back" aria-label="Back" onClick={useGoBack()} />
      <Team playback={playback} name={names[side]} isOwn />
      <span className="battle-versus">vs</span>
      <Team playback={playback} name={names[side === 'a' ? 'b' : 'a']} isOwn={false} />
      {children}
    </header>
  );
}
