import { useMemo, useSyncExternalStore } from 'react';
import { type Legend, legendOf, type Playback } from '#render';
import { useCatalogue } from '../game/index.js';

export const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export function useLegend(): Legend {
  const catalogue = useCatalogue();
  return useMemo(() => legendOf(catalogue.data), [catalogue]);
}

/** Renders again only when what `read` gives has changed, rather than at every frame. */
export const usePlaybackValue = <Value>(playback: Playback, read: () => Value): Value =>
  useSyncExternalStore(playback.subscribe, read);
