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
  const { width, height } = log.arena;
  const [left, top] = log.grid ? [-0.5, -0.5] : [-width / 2, -height / 2];
  const line = (...points: number[]) => (
    <Line key={points.join()} points={points.map((value) => value * scale)} stroke="#222732" strokeWidth={1} />
  );
  // Cells are centred on whole coordinates.
  const borders = (from: number, length: number) =>
    Array.from({ length: scale < 8 ? 0 : length }, (_, place) => Math.round(from) + place + 0.5);
  return (
    <Group listening={false}>
      <Rect x={left * scale} y={top * scale} width={width * scale} height={height * scale} fill="#14171d" />
      {borders(left, width).map((x) => line(x, top, x, top + height))}
      {borders(top, height).map((y) => line(left, y, left + width, y))}
      {log.grid?.rows.flatMap((row, y) =>
        Array.from(row.matchAll(/#/g), ({ index: x }) => (
          <Rect
            key={`${x} ${y}`}
            x={(x - 0.5) * scale}
            y={(y - 0.5) * scale}
            width={scale}
            height={scale}
            fill="#3a414f"
          />
        )),
      )}
    </Group>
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
  const { view } = show;
  const { ref, width } = useElementSize<HTMLDivElement>();
  const height = Math.max(300, useViewportSize().height - CHROME_PIXELS);
  const scale = Math.min(width / view.width, height / view.height);
  const origin = {
    x: width / 2 - (view.x + view.width / 2) * scale,
    y: height / 2 - (view.y + view.height / 2) * scale,
  };
  const covers = (layer: string) =>
    cells
      .filter((cell) => cell.layer === layer)
      .map((cell) => <Cover key={`${cell.x} ${cell.y}`} {...{ show, cell, scale }} />);
  const bodies = units
    .filter(({ alive, object, summoner, maxHealth }) => alive || (!object && summoner === undefined && maxHealth > 0))
    .sort((a, b) => +a.alive - +b.alive);
  return (
    <div ref={ref} role="img" aria-label="The arena" style={{ height, borderRadius: 6, overflow: 'hidden' }}>
      {scale > 0 && (
        <Stage width={width} height={height} {...origin}>
          <Layer>
            <Floor show={show} scale={scale} />
          </Layer>
          <Layer>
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
