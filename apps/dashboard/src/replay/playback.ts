import { useReducedMotion, useWindowEvent } from '@mantine/hooks';
import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { type BattleScene, Playback } from '#render';

/** The canvas is drawn at every frame, but the text around it only once in so many ticks. */
const TICKS_PER_RENDER = 3;

/** Where a key has a meaning of its own. The timeline is left out: its keys are the replay's. */
const TYPING = '[role=dialog], textarea, select, input:not([type=range], [type=radio], [type=checkbox])';
const PRESSABLE = 'button, [type=checkbox]';

export function usePlayback(scene: BattleScene): Playback {
  const playback = useMemo(() => new Playback(scene), [scene]);
  const isStill = useReducedMotion(false, { getInitialValueInEffect: false });
  useEffect(() => {
    if (!isStill) playback.play();
    return () => playback.pause();
  }, [playback, isStill]);

  useWindowEvent('keydown', (event) => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const isIn = (selector: string) => target instanceof Element && target.closest(selector) !== null;
    if (altKey || ctrlKey || metaKey || isIn(TYPING)) return;
    if (key === ' ' && !isIn(PRESSABLE)) playback.toggle();
    else if (key === 'ArrowLeft') playback.seek(playback.tick - scene.log.ticksPerSecond);
    else if (key === 'ArrowRight') playback.seek(playback.tick + scene.log.ticksPerSecond);
    else return;
    event.preventDefault();
  });

  useSyncExternalStore(playback.subscribe, () => {
    const { tick, speed, isPlaying } = playback;
    return `${speed} ${isPlaying ? `playing ${Math.floor(tick / TICKS_PER_RENDER)}` : tick}`;
  });
  return playback;
}
