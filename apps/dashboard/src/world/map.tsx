import { Button, Paper } from '@mantine/core';
import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import { MapRenderer, type MapTap } from '#render';
import type { Feed } from './feed.js';

interface Props {
  feed: Feed;
  /** Is given the renderer, through which the page moves the map. */
  renderer: RefObject<MapRenderer | undefined>;
  selected: number | undefined;
  onTap: (tap: MapTap) => void;
}

export function WorldMap({ feed, renderer, selected, onTap }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const tap = useEffectEvent(onTap);
  useEffect(() => {
    const map = new MapRenderer(canvas.current!, feed.scene, { colorOf: feed.colorOf, onTap: (place) => tap(place) });
    renderer.current = map;
    return () => map.destroy();
  }, [feed, renderer]);
  useEffect(() => renderer.current?.select(selected), [renderer, selected]);
  const zoom = (label: string, sign: string, factor: number) => (
    <Button variant="default" size="xs" aria-label={label} onClick={() => renderer.current?.zoom(factor)}>
      {sign}
    </Button>
  );

  return (
    <Paper
      withBorder
      pos="relative"
      h={{ base: '55dvh', md: 'calc(100vh - 82px)' }}
      bg="dark.9"
      style={{ overflow: 'hidden' }}
    >
      <canvas
        ref={canvas}
        role="application"
        aria-label="The map"
        style={{ display: 'block', width: '100%', height: '100%', cursor: 'grab', outlineOffset: -2 }}
      />
      <Button.Group pos="absolute" top={8} right={8}>
        {zoom('Zoom in', '+', 2)}
        {zoom('Zoom out', '−', 0.5)}
        {zoom('Show all', 'All', 0)}
      </Button.Group>
    </Paper>
  );
}
