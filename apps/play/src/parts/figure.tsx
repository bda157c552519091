import { useEffect, useRef } from 'react';
import { drawStanding, TEAM_COLORS } from '#render';
import { useCatalogue } from '../game/index.js';

interface FigureProps {
  vesselId?: string;
  relicId?: string | null;
  size: number;
  isEnemy?: boolean;
}

/** A whole unit, as it looks in battle. An enemy faces left. */
export function Figure({ vesselId, relicId, size, isEnemy }: FigureProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const tags = useCatalogue().entry('relics', relicId)?.tags;
  const pixels = Math.ceil(size * devicePixelRatio);
  useEffect(() => {
    const context = canvas.current!.getContext('2d')!;
    context.clearRect(0, 0, pixels, pixels);
    drawStanding(context, { vesselId, relicId: relicId ?? undefined, tags }, TEAM_COLORS[isEnemy ? 'b' : 'a'], pixels);
  }, [vesselId, relicId, tags, isEnemy, pixels]);
  const className = isEnemy ? 'figure enemy' : 'figure';
  return (
    <canvas ref={canvas} className={className} width={pixels} height={pixels} style={{ width: size }} aria-hidden />
  );
}
