import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { type MapObject, Mirror } from '#client';
import { worldContract } from '#plugins/contracts';
import { MapScene, sideColors, type Terrain } from '#render';
import { ask, useRead } from '../api.js';

export const POLL_MS = 1000;

const { followWorld, getStrengths } = worldContract.operations;

/** The dashboard's copy of a whole world. */
export class Feed {
  readonly scene: MapScene;
  readonly colorOf = sideColors();
  private readonly mirror = new Mirror();
  private cursor: string | undefined;

  constructor(
    readonly worldId: string,
    terrain: Terrain,
  ) {
    this.scene = new MapScene(terrain, POLL_MS);
  }

  find(matches: (object: MapObject) => boolean): MapObject[] {
    return [...this.scene.objects.values()].filter(matches);
  }

  /** A reply that overtook this one has replaced the view that this one would change, so this one is dropped. */
  async poll(): Promise<string | undefined> {
    const sent = this.cursor;
    const { cursor, frame } = await ask(followWorld, { worldId: this.worldId, cursor: sent });
    if (this.cursor !== sent) return this.cursor;
    const text = atob(frame);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    this.scene.apply(this.mirror.apply(bytes), this.mirror.now);
    return (this.cursor = cursor);
  }
}

/** The component renders again with each frame. */
export function useFeed(worldId: string, terrain: Terrain): [Feed, UseQueryResult<string | undefined>] {
  const [feed] = useState(() => new Feed(worldId, terrain));
  const query = useQuery({ queryKey: [useId()], queryFn: () => feed.poll(), refetchInterval: POLL_MS, gcTime: 0 });
  feed.scene.strengths = useRead(getStrengths, {}, { everyMs: 60 * POLL_MS }).data;
  return [feed, query];
}
