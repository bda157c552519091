// How a socket follows a part of a world map: the client's request, and what passes between a gateway and the world.
import { z } from 'zod';
import { uuid } from './values.js';

const VIEWPORT_SIDE = 96;

export const coordinate = z.int().min(0).max(4095);

export const viewport = {
  x: coordinate,
  y: coordinate,
  width: z.int().min(1).max(VIEWPORT_SIDE),
  height: z.int().min(1).max(VIEWPORT_SIDE),
};

/** The data of the socket request `worlds.watch`. Without a viewport, the socket stops watching. */
export const socketWatch = z.strictObject({ worldId: uuid, viewport: z.strictObject(viewport).nullish() });

/** The kind of actor that the role of the same name hosts. */
export const WORLD = 'world';

/** A read that does nothing, and is refused with `not_found` if there is no such world. */
export const FIND_WORLD = 'world.find';

/** From a gateway, to change or renew its subscription to a world. */
export const WATCH = 'world.watch';

export interface Watch {
  /** Names the subscription. It is the topic on which the world publishes its `MapFrames`. */
  readonly line: string;
  /** A screen without a viewport is removed. With no screens, the call only renews the subscription. */
  readonly screens: readonly { id: number; viewport?: { x: number; y: number; width: number; height: number } }[];
}

export interface SubscriptionState {
  /** The number of the last batch that was published. */
  readonly seq: number;
  readonly screens: number;
}

/** One tick's frames for one subscription. */
export interface MapFrames {
  /** Each frame's screen, and then its length. */
  readonly index: readonly number[];
  /** The frames one after another, in base64. */
  readonly bytes: string;
}

/** What a march can be told to do. The map's rules and the world's contract share it. */
export const orderType = z
  .enum([
    'move',
    'stay',
    'retreat',
    'occupy',
    'gather',
    'garrison',
    'siege',
    'transfer',
    'rally',
    'recruit',
    'plunder',
    'transport',
    'recall',
  ])
  .meta({ id: 'Order' });
export type OrderType = z.infer<typeof orderType>;
