// A patch is a header and then records. docs/world.md describes the bytes.
import type { ByteReader, ByteWriter } from './bytes.js';
import type { MapObject } from './objects.js';

/** The first byte of a binary frame. A snapshot replaces the whole view. */
export const Frame = { snapshot: 0x57, changes: 0x58 } as const;

const ENTER = 0;
const UPDATE = 1;
const LEAVE = 2;

/** A field's place here is its bit in a record's masks. Those that change most come first. */
export const FIELDS = [
  ['state', 'number'],
  ['x', 'number'],
  ['y', 'number'],
  ['garrison', 'number'],
  ['durability', 'number'],
  ['amount', 'number'],
  ['departAt', 'number'],
  ['path', 'numbers'],
  ['kind', 'text'],
  ['guildId', 'text'],
  ['allianceId', 'text'],
  ['name', 'text'],
  ['tileMs', 'number'],
  ['vessels', 'number'],
  ['shieldUntil', 'number'],
  ['built', 'flag'],
  ['cityId', 'number'],
  ['phase', 'text'],
  ['startAt', 'number'],
  ['endAt', 'number'],
] as const satisfies readonly (readonly [keyof MapObject, string])[];

type Value = MapObject[keyof MapObject];

/** An object's fields in the order of `FIELDS`. Spelt out, since a lookup by name costs ten times as much. */
const valuesOf = (o: MapObject): Value[] =>
  // prettier-ignore
  [
    o.state, o.x, o.y, o.garrison, o.durability, o.amount, o.departAt, o.path, o.kind, o.guildId,
    o.allianceId, o.name, o.tileMs, o.vessels, o.shieldUntil, o.built, o.cityId, o.phase, o.startAt, o.endAt,
  ];

/** Writes an enter record, or with `before` an update. It writes nothing if nothing differs. */
export function writeObject(out: ByteWriter, object: MapObject, before?: MapObject): void {
  const values = valuesOf(object);
  const old = before && valuesOf(before);
  let set = 0;
  let cleared = 0;
  for (let field = 0; field < values.length; field++) {
    if (values[field] === old?.[field]) continue;
    if (values[field] === undefined) cleared |= 1 << field;
    else set |= 1 << field;
  }
  if (set === 0 && cleared === 0) return;
  out.number(object.id * 4 + (before ? UPDATE : ENTER));
  out.number(set);
  if (before) out.number(cleared);
  for (let field = 0; set >> field !== 0; field++) {
    const value = values[field];
    if ((set & (1 << field)) === 0) continue;
    if (typeof value === 'string') out.text(value);
    else if (typeof value !== 'object') out.number(Number(value));
    else for (const number of [value.length, ...value]) out.number(number);
  }
}

export const writeLeave = (out: ByteWriter, id: number): void => out.number(id * 4 + LEAVE);

export type PatchRecord =
  | { readonly type: 'enter' | 'update'; readonly object: MapObject }
  | { readonly type: 'leave'; readonly object: MapObject };

function readValue(input: ByteReader, type: string): Value {
  if (type === 'text') return input.text();
  const number = input.number();
  if (type === 'numbers') return Array.from({ length: number }, () => input.number());
  return type === 'flag' ? number === 1 : number;
}

export function readRecord(input: ByteReader, known: ReadonlyMap<number, MapObject>): PatchRecord {
  const head = input.number();
  const [id, type] = [Math.floor(head / 4), head % 4];
  const before = known.get(id);
  if ((type === ENTER) === (before !== undefined))
    throw new RangeError(`The patch does not fit the view, at object ${id}.`);
  if (type === LEAVE) return { type: 'leave', object: before! };
  const set = input.number();
  const cleared = type === UPDATE ? input.number() : 0;
  const object: Partial<Record<keyof MapObject, Value>> = { id, ...before };
  FIELDS.forEach(([name, kind], field) => {
    if (set & (1 << field)) object[name] = readValue(input, kind);
    else if (cleared & (1 << field)) delete object[name];
  });
  return { type: before ? 'update' : 'enter', object: object as MapObject };
}
