import { createContext, useContext } from 'react';
import type { Output } from '#client';
import type { Allegiance, MapScene, Point } from '#render';

export type Holdings = Output<'worlds.home'>;
export type March = Holdings['marches'][number];

/** A tile, or one of the things on it. */
export interface Selection extends Point {
  readonly id?: number | undefined;
}

/** What the parts of the world's screen share. */
export interface World extends Holdings {
  readonly worldId: string;
  readonly isOpen: boolean;
  readonly scene: MapScene;
  readonly colorOf: (object: Allegiance) => string;
  readonly select: (selection: Selection | undefined) => void;
  /** Brings a place into view, and selects it. The map follows a march of the guild's own. */
  readonly visit: (selection: Selection) => void;
}

export const WorldContext = createContext<World | undefined>(undefined);
export const useWorld = (): World => useContext(WorldContext)!;
