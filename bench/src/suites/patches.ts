// 10,000 objects, of which each client sees 100, and a tenth change each tick. Against @colyseus/schema's views.
import { Encoder, schema, StateView, t } from '@colyseus/schema';
import seedrandom from 'seedrandom';
import { cpuTimed } from '#platform/cpu-time';
import { ByteWriter, CELL_SIDE, Interest, type MapObject, Mirror, Screen } from '#worldmap';
import { quick } from '../quick.js';

/** Objects stand on a lattice of 100 × 100, five to a cell's side; a client sees 2 × 2 cells. */
const [LATTICE, PER_CELL] = [100, 5];
const [CLIENTS, TICKS] = quick ? [10, 5] : [1000, 100];

const random = seedrandom('patches');
const below = (limit: number) => Math.floor(random() * limit);
const place = (index: number) => Math.floor((index * CELL_SIDE) / PER_CELL);
const objects = Array.from({ length: LATTICE * LATTICE }, (_, index) => ({
  id: index + 1,
  kind: 'home' as const,
  x: place(index % LATTICE),
  y: place(Math.floor(index / LATTICE)),
  name: `Guild ${index}`,
  garrison: 20,
  durability: 2000,
}));
const corner = () => below(LATTICE / PER_CELL - 1) * CELL_SIDE;
const viewports = Array.from({ length: CLIENTS }, () => ({
  x: corner(),
  y: corner(),
  width: 2 * CELL_SIDE,
  height: 2 * CELL_SIDE,
}));
const ticks = Array.from({ length: TICKS }, () =>
  objects.filter(() => random() < 0.1).map((object) => ({ ...object, garrison: below(20), durability: below(2000) })),
);

type Tick = (changed: typeof objects) => number;

function guildhall(): Tick {
  const layer = new Interest();
  for (const object of objects) layer.put(object);
  const screens = viewports.map((viewport) => {
    const screen = new Screen();
    layer.watch(screen, viewport);
    return screen;
  });
  const out = new ByteWriter();
  screens[0]?.flush(out, 0);
  if (new Mirror().apply(out.bytes.subarray(0, out.length)).length !== 100) throw new Error('A client must see 100.');
  return (changed: MapObject[]) => {
    out.length = 0;
    for (const object of changed) layer.put(object);
    for (const screen of screens) screen.flush(out, 1.8e12);
    return out.length;
  };
}

function colyseus(): Tick {
  const Home = schema(
    { x: t.uint16(), y: t.uint16(), name: t.string(), garrison: t.uint16(), durability: t.uint16() },
    'Home',
  );
  const Root = schema({ homes: t.map(Home).view() }, 'Root');
  Encoder.BUFFER_SIZE = 64 * 1024 * 1024;
  const root = new Root();
  const encoder = new Encoder(root);
  const homes = objects.map(({ x, y, name, garrison, durability }) => new Home({ x, y, name, garrison, durability }));
  homes.forEach((home, index) => root.homes.set(String(index), home));
  const views = viewports.map(({ x, y, width, height }) => {
    const view = new StateView();
    for (const home of homes)
      if (home.x >= x && home.x < x + width && home.y >= y && home.y < y + height) view.add(home);
    return view;
  });
  return (changed) => {
    for (const { id, garrison, durability } of changed) {
      const home = homes[id - 1]!;
      home.garrison = garrison;
      home.durability = durability;
    }
    const cursor = { offset: 0 };
    encoder.encode(cursor);
    const shared = cursor.offset;
    const bytes = views.reduce((sum, view) => sum + encoder.encodeView(view, shared, cursor).length, 0);
    encoder.discardChanges();
    return bytes;
  };
}

const results = Object.entries({ guildhall, '@colyseus/schema': colyseus }).map(([name, prepare]) => {
  const tick = prepare();
  tick([]);
  const runs = [1, 2, 3].map(() => cpuTimed(() => ticks.reduce((sum, changed) => sum + tick(changed), 0)));
  const [bytes] = runs.at(-1)!;
  return {
    name,
    micros: Math.min(...runs.map(([, micros]) => micros)) / TICKS / CLIENTS,
    bytes: bytes / TICKS / CLIENTS,
  };
});
for (const { name, micros, bytes } of results) {
  const ratio = (micros / results[0]!.micros).toFixed(1);
  console.log(`${name.padEnd(18)}${micros.toFixed(2).padStart(7)} µs a patch of ${bytes.toFixed(0)} bytes  ${ratio}×`);
}
