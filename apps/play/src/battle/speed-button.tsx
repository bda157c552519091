import { useEffect } from 'react';
import type { Playback } from '#render';
import { Button } from '../parts/index.js';
import { usePlaybackValue } from './playback.js';

const KEY = 'guildhall.play.speed';
const SPEEDS = [1, 2, 4];

/** The speed is kept from one battle to the next. */
export function SpeedButton({ playback }: { playback: Playback }) {
  useEffect(() => playback.setSpeed(SPEEDS.find((speed) => `${speed}` === localStorage.getItem(KEY)) ?? 1), [playback]);
  const speed = usePlaybackValue(playback, () => playback.speed);
  function speedUp() {
    playback.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1);
    localStorage.setItem(KEY, `${playback.speed}`);
  }
  return (
    <Button aria-label={`Speed: ${speed}×`} onClick={speedUp}>
      {speed}×
    </Button>
  );
}
