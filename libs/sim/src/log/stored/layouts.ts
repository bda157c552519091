// How the fields of each event are stored. Stored logs depend on it: a new event may be added, but none may change.
import { EVENT_TYPES, EVENTS, EventCode, type EventType, type FieldKind } from '../events.js';

/** Fields are stored in this order, so that those which identify an event help to guess the rest. */
export const Role = { cause: 0, unit: 1, name: 2, integer: 3, decimal: 4 } as const;

export interface Layout {
  /** The place among the event's words of the field that is stored with its type: who acts. 0 if it is about no unit. */
  actor: number;
  /** The fields that often repeat those of an earlier event. */
  fields: { place: number; role: number }[];
  /** The places of those that `applyPredictions` leaves near 0. */
  residuals: number[];
}

/** The types of event by how common they are. The lower a type's rank, the fewer bits it takes. */
function ranking(commonTypes: string, lowBits: number) {
  const codes = [...new Set([...commonTypes.split(' '), ...EVENT_TYPES])].map((type) => EventCode[type as EventType]);
  return { codes, ranks: EVENT_TYPES.map((_, code) => codes.indexOf(code)), lowBits };
}

export const FIRST_IN_TICK = ranking('attack damage move cast heal effect_end resource turn', 0);
export const LATER_IN_TICK = ranking(
  'damage effect move resource effect_end attack heal status pool step spawn cast death absorb overkill surface',
  2,
);

const RESIDUALS: Partial<Record<EventType, string[]>> = {
  damage: ['health'],
  heal: ['health'],
  move: ['x', 'y'],
  cast: ['x', 'y'],
  step: ['x', 'y'],
};

function roleOf(field: string, kind: FieldKind): number {
  if (kind === 'name') return ['cause', 'effect', 'ability', 'pool'].includes(field) ? Role.cause : Role.name;
  if (['unit', 'source', 'target', 'killer'].includes(field)) return Role.unit;
  return kind === 'decimal' ? Role.decimal : Role.integer;
}

function layoutOf(type: EventType): Layout {
  const entries = Object.entries<FieldKind>(EVENTS[type]);
  const actor = entries[0]?.[0] !== 'unit' ? 0 : ['damage', 'heal', 'effect'].includes(type) ? 3 : 2;
  const layout: Layout = { actor, fields: [], residuals: [] };
  entries.forEach(([field, kind], index) => {
    const place = 2 + index;
    if (RESIDUALS[type]?.includes(field)) layout.residuals.push(place);
    // A move's velocity is stored in a way of its own.
    else if (place !== actor && type !== 'move') layout.fields.push({ place, role: roleOf(field, kind) });
  });
  layout.fields.sort((a, b) => a.role - b.role);
  return layout;
}

export const LAYOUTS = EVENT_TYPES.map(layoutOf);
