import { useEffect, useRef } from 'react';
import { BattleRenderer, type Playback } from '#render';

interface Props {
  playback: Playback;
  selected: number | undefined;
  onSelect: (unit: number | undefined) => void;
}

export function Arena({ playback, selected, onSelect }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<BattleRenderer>(undefined);
  useEffect(() => {
    const current = (renderer.current = new BattleRenderer(canvas.current!, playback));
    return () => current.destroy();
  }, [playback]);
  useEffect(() => renderer.current!.select(selected), [playback, selected]);
  return (
    <canvas
      ref={canvas}
      className="arena"
      role="img"
      aria-label="The arena"
      onClick={(event) => onSelect(renderer.current!.unitAt(event))}
    />
  );
}
