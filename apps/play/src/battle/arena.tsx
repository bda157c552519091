import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from 'react';
import { BattleRenderer, type Playback } from '#render';

interface ArenaProps {
  playback: Playback;
  /** Controls that lie over the canvas. */
  children?: (renderer: BattleRenderer) => ReactNode;
}

/** A grid that is played by hand scrolls, rather than shrink its cells below a fingertip. */
export function Arena({ playback, children }: ArenaProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  // A new object after each resize, since the controls must then be placed again.
  const [drawn, setDrawn] = useState<{ renderer: BattleRenderer }>();
  useEffect(() => {
    const renderer = new BattleRenderer(canvas.current!, playback, () => setDrawn({ renderer }));
    return () => renderer.destroy();
  }, [playback]);

  const { width = 0, height = 0 } = (children && playback.scene.log.grid) ?? {};
  const sides = { '--long': Math.max(width, height), '--short': Math.min(width, height) } as CSSProperties;
  return (
    <div className="battle-arena">
      <div style={sides}>
        <canvas ref={canvas} role="img" aria-label="The battlefield" />
        {drawn && children?.(drawn.renderer)}
      </div>
    </div>
  );
}
