import { Button, Paper } from '@mantine/core';
import { getHotkeyHandler, useElementSize } from '@mantine/hooks';
import type Konva from 'konva';
import { useEffect, useMemo, useRef } from 'react';
import { Layer, Shape, Stage } from '../parts/canvas.js';
import type { Atlas } from './atlas.js';
import type { Camera } from './camera.js';
import { Painter } from './painter.js';
import { paintTerrain, type TerrainData, terrainImage } from './terrain.js';

const KEY_PIXELS = 80;
const CLICK_PIXELS = 10;

interface Props {
  terrain: TerrainData;
  atlas: Atlas;
  camera: Camera;
  selected: number | undefined;
  onSelect: (id: number | undefined) => void;
}

export function WorldMap({ terrain, atlas, camera, selected, onSelect }: Props) {
  const { ref, width, height } = useElementSize<HTMLDivElement>();
  const [ground, things] = [useRef<Konva.Layer>(null), useRef<Konva.Layer>(null)];
  const image = useMemo(() => terrainImage(terrain), [terrain]);
  const painter = useMemo(() => new Painter(atlas, camera), [atlas, camera]);
  const dragged = useRef(0);

  useEffect(() => {
    if (width === 0) return undefined;
    camera.resize(width, height);
    let drawn = '';
    let frame = requestAnimationFrame(function draw() {
      const view = [camera.x, camera.y, camera.scale].join();
      if (view !== drawn) ground.current?.drawScene();
      drawn = view;
      things.current?.drawScene();
      frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  }, [camera, width, height]);

  const keys = getHotkeyHandler([
    ['ArrowLeft', () => camera.pan(-KEY_PIXELS, 0)],
    ['ArrowRight', () => camera.pan(KEY_PIXELS, 0)],
    ['ArrowUp', () => camera.pan(0, -KEY_PIXELS)],
    ['ArrowDown', () => camera.pan(0, KEY_PIXELS)],
  ]);
  const zoom = (label: string, sign: string, factor: number) => (
    <Button variant="default" size="xs" aria-label={label} onClick={() => camera.zoom(factor)}>
      {sign}
    </Button>
  );

  return (
    <Paper
      ref={ref}
      withBorder
      pos="relative"
      h="calc(100vh - 82px)"
      bg="dark.9"
      tabIndex={0}
      role="application"
      aria-label="The map"
      onKeyDown={keys}
      style={{ overflow: 'hidden', cursor: 'grab', touchAction: 'none' }}
    >
      {width > 0 && (
        <Stage
          width={width}
          height={height}
          onWheel={({ evt }) => {
            evt.preventDefault();
            camera.zoom(Math.exp(-evt.deltaY / 400), evt.offsetX, evt.offsetY);
          }}
          onPointerDown={() => (dragged.current = 0)}
          onPointerMove={({ evt: { buttons, movementX, movementY } }) => {
            if (buttons === 0) return;
            dragged.current += Math.hypot(movementX, movementY);
            camera.pan(-movementX, -movementY);
          }}
          onPointerUp={({ evt }) => {
            const { x, y } = camera.tileAt(evt.offsetX, evt.offsetY);
            if (dragged.current < CLICK_PIXELS)
              onSelect(atlas.nearest(x, y, Math.max(1, CLICK_PIXELS / camera.scale))?.object.id);
          }}
        >
          <Layer ref={ground} listening={false}>
            <Shape sceneFunc={({ _context: pen }) => paintTerrain(pen, camera, terrain, image)} />
          </Layer>
          <Layer ref={things} listening={false}>
            <Shape sceneFunc={({ _context: pen }) => painter.paint(pen, atlas.find(selected))} />
          </Layer>
        </Stage>
      )}
      <Button.Group pos="absolute" top={8} right={8}>
        {zoom('Zoom in', '+', 2)}
        {zoom('Zoom out', '−', 0.5)}
        {zoom('Show all', 'All', 0)}
      </Button.Group>
    </Paper>
  );
}
