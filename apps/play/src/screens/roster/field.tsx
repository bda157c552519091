import { type KeyboardEvent, type PointerEvent, useRef, useState } from 'react';
import { useCatalogue, useGuild } from '../../game/index.js';
import { Figure } from '../../parts/index.js';

export interface Place {
  vesselId: string;
  /** The distance behind the centre line, from 1 to 8. */
  x: number;
  /** The offset along that line, from -5 to 5. */
  y: number;
}

const DEPTH = 8;
const REACH = 5;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, Math.round(value)));
const snap = (vesselId: string, x: number, y: number): Place => ({
  vesselId,
  x: clamp(x, 1, DEPTH),
  y: clamp(y, -REACH, REACH),
});

interface FieldProps {
  places: Place[];
  selectedId: string | undefined;
  onSelect: (vesselId: string) => void;
  onMove: (place: Place) => void;
}

/** The team's half of the battlefield. A vessel moves by a drag, by a tap on the ground once chosen, or by the arrow keys. */
export function Field({ places, selectedId, onSelect, onMove }: FieldProps) {
  const { roster } = useGuild();
  const catalogue = useCatalogue();
  const ground = useRef<HTMLDivElement>(null);
  const [dragged, setDragged] = useState<Place>();

  function placeAt(vesselId: string, { clientX, clientY }: { clientX: number; clientY: number }): Place {
    const { left, top, width, height } = ground.current!.getBoundingClientRect();
    return snap(
      vesselId,
      DEPTH + 0.5 - ((clientX - left) / width) * DEPTH,
      ((clientY - top) / height - 0.5) * (2 * REACH + 1),
    );
  }

  function drag(event: PointerEvent, vesselId: string) {
    // Below a few pixels it is a tap with a trembling finger.
    const isMoving = dragged || Math.hypot(event.movementX, event.movementY) > 2;
    if (isMoving && event.currentTarget.hasPointerCapture(event.pointerId)) setDragged(placeAt(vesselId, event));
  }

  function drop() {
    if (dragged) onMove(dragged);
    setDragged(undefined);
  }

  function step(event: KeyboardEvent, { vesselId, x, y }: Place) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    onMove(snap(vesselId, x + arrow[0], y + arrow[1]));
  }

  return (
    <div className="field">
      <div
        ref={ground}
        onClick={(event) => event.target === ground.current && selectedId && onMove(placeAt(selectedId, event))}
      >
        {places.map((stored) => {
          const place = dragged?.vesselId === stored.vesselId ? dragged : stored;
          const { vesselId, x, y } = place;
          return (
            <button
              key={vesselId}
              type="button"
              aria-pressed={vesselId === selectedId}
              style={{
                left: `${((DEPTH + 0.5 - x) / DEPTH) * 100}%`,
                top: `${(y / (2 * REACH + 1) + 0.5) * 100}%`,
                zIndex: Math.round(y) + REACH,
              }}
              onFocus={() => onSelect(vesselId)}
              onPointerDown={(event) => {
                onSelect(vesselId);
                event.currentTarget.setPointerCapture(event.pointerId);
              }}
              onPointerMove={(event) => drag(event, vesselId)}
              onLostPointerCapture={drop}
              onKeyDown={(event) => step(event, place)}
            >
              <Figure
                vesselId={vesselId}
                relicId={roster.find((one) => one.vesselId === vesselId)?.equippedRelicId}
                size={58}
              />
              <small>{catalogue.name('vessels', vesselId)}</small>
            </button>
          );
        })}
      </div>
      <span>Enemy</span>
    </div>
  );
}
