import { useEffect, useRef } from 'react';
import { toasts, useStore } from '../game/index.js';

export function Toasts() {
  const shown = useStore(toasts);
  const box = useRef<HTMLDivElement>(null);
  // Showing the popover anew lifts it over any sheet that has opened since.
  useEffect(() => {
    box.current?.togglePopover(false);
    box.current?.togglePopover(true);
  }, [shown]);
  return (
    <div ref={box} className="toasts" popover="manual" aria-live="polite">
      {shown.map(({ text, tone }) => (
        <p key={text} className="toast" data-tone={tone}>
          {text}
        </p>
      ))}
    </div>
  );
}
