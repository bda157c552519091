import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import type { MapObject } from '#client';
import { MapRenderer, type MapTap, type Point } from '#render';
import { explain, toast, useClient, useOn } from '../game/index.js';
import { MOST_TILES, Watch } from './watch.js';
import { nameOf } from './words.js';
import { useWorld } from './world.js';

const FIRST_SCALE = 24;

/** The map opens where it was left, as after a battle's replay. */
const lastPlaces = new Map<string, Point>();

/** `renderer` is given the map's renderer, through which the screen moves it. */
export function MapCanvas({ renderer }: { renderer: RefObject<MapRenderer | undefined> }) {
  const [client, canvas] = [useClient(), useRef<HTMLCanvasElement>(null)];
  const { worldId, scene, home, incoming, colorOf, select } = useWorld();
  const start = useEffectEvent(() => lastPlaces.get(worldId) ?? home);
  const color = useEffectEvent(colorOf);
  const showsRoute = useEffectEvent(
    ({ id, guildId }: MapObject) => guildId === home.guildId || incoming.some(({ marchId }) => marchId === id),
  );
  useOn('viewRefused', (problem) => toast(explain(problem), 'bad'));
  const tap = useEffectEvent(({ x, y, objects }: MapTap) => select({ x, y, id: objects[0]?.id }));
  useEffect(() => {
    const watch = new Watch(client, worldId, scene, (error) => toast(explain(error), 'bad'));
    const map = new MapRenderer(canvas.current!, scene, {
      mostTiles: MOST_TILES,
      colorOf: (object) => color(object),
      nameOf: (object) => (['home', 'city', 'pass', 'dock'].includes(object.kind) ? nameOf(object) : undefined),
      showsRoute: (march) => showsRoute(march),
      onTap: (place) => tap(place),
      onView(view) {
        lastPlaces.set(worldId, { x: view.x + (view.width - 1) / 2, y: view.y + (view.height - 1) / 2 });
        watch.show(view);
      },
    });
    map.lookAt(start(), FIRST_SCALE);
    renderer.current = map;
    return () => {
      map.destroy();
      watch.close();
    };
  }, [client, worldId, scene, renderer]);
  return <canvas ref={canvas} role="application" aria-label="The map" />;
}
