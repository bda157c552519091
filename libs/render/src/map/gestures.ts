import { distance } from '../point.js';
import type { Screen } from '../screen.js';
import type { Camera, Point } from './camera.js';

/** A finger that has moved less than this has tapped. */
const TAP_PIXELS = 8;
const KEY_PIXELS = 80;
/** By `deltaMode`: a wheel counts in pixels, lines or pages. */
const WHEEL_PIXELS = [1, 30, 400];

const KEYS: Partial<Record<string, (camera: Camera) => void>> = {
  ArrowLeft: (camera) => camera.pan(-KEY_PIXELS, 0),
  ArrowRight: (camera) => camera.pan(KEY_PIXELS, 0),
  ArrowUp: (camera) => camera.pan(0, -KEY_PIXELS),
  ArrowDown: (camera) => camera.pan(0, KEY_PIXELS),
  '+': (camera) => camera.zoom(1.5),
  '=': (camera) => camera.zoom(1.5),
  '-': (camera) => camera.zoom(1 / 1.5),
};

interface Reactions {
  onMove(): void;
  onTap(point: Point): void;
}

/** Pans by drag and arrow keys, and zooms by pinch, wheel, + and -. Enter taps the middle. Gives what undoes it. */
export function attachGestures(screen: Screen, camera: Camera, reactions: Reactions): () => void {
  const { canvas } = screen;
  const lifetime = new AbortController();
  const pointers = new Map<number, Point>();
  let tapStart: Point | undefined;
  const on = <Type extends keyof HTMLElementEventMap>(type: Type, hear: (event: HTMLElementEventMap[Type]) => void) =>
    canvas.addEventListener(type, hear, { signal: lifetime.signal, passive: false });
  canvas.style.touchAction = 'none';
  canvas.tabIndex = 0;

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, screen.pointOf(event));
    tapStart = pointers.size === 1 ? screen.pointOf(event) : undefined;
  });

  on('pointermove', (event) => {
    const [from, to] = [pointers.get(event.pointerId), screen.pointOf(event)];
    if (!from || (tapStart && distance(tapStart, to) < TAP_PIXELS)) return;
    tapStart = undefined;
    pointers.set(event.pointerId, to);
    const other = [...pointers.values()].find((point) => point !== to);
    // With two fingers, the map follows the point between them.
    if (!other) camera.pan(from.x - to.x, from.y - to.y);
    else {
      camera.pan((from.x - to.x) / 2, (from.y - to.y) / 2);
      const middle = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
      camera.zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), middle);
    }
    reactions.onMove();
  });

  for (const type of ['pointerup', 'pointercancel'] as const) on(type, ({ pointerId }) => pointers.delete(pointerId));

  // A tap is taken at its click. At `pointerup`, that click would fall on whatever the tap had opened.
  on('click', () => tapStart && reactions.onTap(tapStart));

  on('wheel', (event) => {
    event.preventDefault();
    // A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps.
    const pixels = event.deltaY * WHEEL_PIXELS[event.deltaMode]! * (event.ctrlKey ? 4 : 1);
    camera.zoom(Math.exp(-pixels / 400), screen.pointOf(event));
    reactions.onMove();
  });

  on('keydown', (event) => {
    if (event.key === 'Enter') reactions.onTap({ x: screen.width / 2, y: screen.height / 2 });
    const act = KEYS[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act(camera);
    reactions.onMove();
  });

  return () => lifetime.abort();
}
