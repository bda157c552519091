import { useHotkeys, useReducedMotion } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import type { Show } from './show.js';

export type Playback = ReturnType<typeof usePlayback>;

export function usePlayback({ length, log: { ticksPerSecond } }: Show) {
  const [tick, setTick] = useState(0);
  const [wanted, setWanted] = useState(!useReducedMotion(false, { getInitialValueInEffect: false }));
  const [speed, setSpeed] = useState(1);
  const playing = wanted && tick < length;

  useEffect(() => {
    if (!playing) return undefined;
    let last = performance.now();
    let frame = requestAnimationFrame(function advance() {
      // A hidden tab gets no frames, and should go on from where it was.
      const seconds = Math.min(0.25, (performance.now() - last) / 1000);
      last = performance.now();
      setTick((before) => Math.min(length, before + seconds * ticksPerSecond * speed));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, speed, length, ticksPerSecond]);

  const seek = (to: number) => setTick(Math.max(0, Math.min(length, to)));
  const pause = () => setWanted(false);
  function toggle() {
    if (tick >= length) setTick(0);
    setWanted(!playing);
  }

  useHotkeys([['Space', toggle]], ['INPUT', 'TEXTAREA', 'SELECT', 'BUTTON']);
  useHotkeys([
    ['ArrowLeft', () => seek(tick - ticksPerSecond)],
    ['ArrowRight', () => seek(tick + ticksPerSecond)],
  ]);
  return { tick, playing, speed, setSpeed, seek, pause, toggle };
}
