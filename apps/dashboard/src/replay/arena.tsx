import { useElementSize, useViewportSize } from '@mantine/hooks';
import { memo } from 'react';
import type { CellState } from '#client';
import { Circle, Group, Layer, Line, Rect, Stage } from '../parts/canvas.js';
import type { Mark, sceneAt } from './scene.js';
import type { Show } from './show.js';
import { Label, Token } from './token.js';

/** What the page needs around the arena. */
const CHROME_PIXELS = 236;
const MAGIC_COLORS: Record<string, string> = { blessed: '#ffe066', cursed: '#be4bdb' };

const Floor = memo(({ show: { log }, scale }: { show: Show; scale: number }) => {
  const [width, height] = [log.arena.width * scale, log.arena.height * scale];
  const lines = (length: number) =>
    Array.from({ length: scale < 8 ? 0 : Math.ceil(length) }, (_, place) => place * scale);
  return (
    <Layer listening={false}>
      <Rect width={width} height={height} fill="#171b23" cornerRadius={6} />
      {lines(log.arena.width).map((x) => (
        <Line key={x} points={[x, 0, x, height]} stroke="#222732" strokeWidth={1} />
      ))}
      {lines(log.arena.height).map((y) => (
        <Line key={y} points={[0, y, width, y]} stroke="#222732" strokeWidth={1} />
      ))}
      {!log.grid && <Line points={[width / 2, 0, width / 2, height]} stroke="#3a414f" dash={[6, 6]} strokeWidth={1} />}
      {log.grid?.rows.flatMap((row, y) =>
        Array.from(row.matchAll(/#/g), ({ index: x }) => (
          <Rect key={`${x} ${y}`} x={x * scale} y={y * scale} width={scale} height={scale} fill="#3a414f" />
        )),
      )}
    </Layer>
  );
});

function Cover({ show, cell: { layer, id, magic, x, y }, scale }: { show: Show; cell: CellState; scale: number }) {
  const look = {
    fill: show.color(id),
    stroke: MAGIC_COLORS[magic],
    opacity: 0.4,
    listening: false,
    perfectDrawEnabled: false,
  };
  return layer === 'cloud' ? (
    <Circle x={x * scale} y={y * scale} radius={scale * 0.62} {...look} />
  ) : (
    <Rect
      x={(x - 0.48) * scale}
      y={(y - 0.48) * scale}
      width={scale * 0.96}
      height={scale * 0.96}
      cornerRadius={4}
      {...look}
    />
  );
}

function Effect({ mark, scale }: { mark: Mark; scale: number }) {
  const [x, y, opacity] = [mark.at.x * scale, mark.at.y * scale, 1 - mark.fade];
  if (mark.shape === 'word')
    return <Label text={mark.text} x={x} y={y} size={mark.size} color={mark.color} opacity={opacity} />;
  if (mark.shape === 'ring')
    return <Circle x={x} y={y} radius={mark.radius * scale} stroke={mark.color} strokeWidth={2} opacity={opacity} />;
  return (
    <Group opacity={opacity}>
      <Line
        points={[mark.from.x * scale, mark.from.y * scale, x, y]}
        stroke={mark.color}
        strokeWidth={3}
        lineCap="round"
      />
      <Circle x={x} y={y} radius={mark.head} fill="white" />
    </Group>
  );
}

interface Props {
  show: Show;
  scene: ReturnType<typeof sceneAt>;
  selected: number | undefined;
  onSelect: (unit: number) => void;
}

export function Arena({ show, scene: { tick, units, cells, marks }, selected, onSelect }: Props) {
  const { arena, grid } = show.log;
  const { ref, width } = useElementSize<HTMLDivElement>();
  const scale = Math.min(width / arena.width, Math.max(300, useViewportSize().height - CHROME_PIXELS) / arena.height);
  const origin = grid
    ? { x: scale / 2, y: scale / 2 }
    : { x: (arena.width * scale) / 2, y: (arena.height * scale) / 2 };
  const covers = (layer: string) =>
    cells
      .filter((cell) => cell.layer === layer)
      .map((cell) => <Cover key={`${cell.x} ${cell.y}`} {...{ show, cell, scale }} />);
  const bodies = units
    .filter(({ alive, object, maxHealth }) => alive || (!object && maxHealth > 0))
    .sort((a, b) => +a.alive - +b.alive);
  return (
    <div
      ref={ref}
      role="img"
      aria-label="The arena"
      style={{ display: 'flex', justifyContent: 'center', overflow: 'hidden' }}
    >
      {scale > 0 && (
        <Stage width={arena.width * scale} height={arena.height * scale}>
          <Floor show={show} scale={scale} />
          <Layer {...origin}>
            {covers('surface')}
            {bodies.map((unit) => (
              <Token
                key={unit.index}
                {...{ show, unit, tick, scale }}
                selected={unit.index === selected}
                onSelect={() => onSelect(unit.index)}
              />
            ))}
            {covers('cloud')}
            <Group listening={false}>
              {marks.map((mark, place) => (
                <Effect key={place} mark={mark} scale={scale} />
              ))}
            </Group>
          </Layer>
        </Stage>
      )}
    </div>
  );
}
