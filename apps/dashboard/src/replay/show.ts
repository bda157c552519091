// A battle, made ready to be watched.
import { type BattleEvent, type EventLog, Replay } from '#client';
import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';

export const TEAM_COLORS: Record<string, string> = { a: '#4dabf7', b: '#ff6b6b', neutral: '#969eac' };
export const HEAL_COLOR = '#69db7c';
export const STEP_TICKS = 6;

/** In tactics, the ticks of playing time before each such event, and after it. */
const BEATS: Partial<Record<BattleEvent['type'], [number, number]>> = {
  turn: [10, 8],
  step: [0, STEP_TICKS],
  attack: [8, 5],
  cast: [8, 6],
  explosion: [1, 0],
  death: [6, 4],
  dismiss: [6, 4],
  revive: [6, 6],
  wave: [8, 0],
};

/** A whole turn lies in one tick, so each deed is given time of its own. Every event keeps its place in the list. */
function paced(log: EventLog): EventLog {
  if (log.clock !== 'tactics') return log;
  let [now, last] = [0, 0];
  const events = log.events.map((event) => {
    const [before, after] = BEATS[event.type] ?? [0, 0];
    const tick = now + before + (event.type === 'damage' && event.tick > last ? STEP_TICKS : 0);
    [now, last] = [tick + after, event.tick];
    return { ...event, tick };
  });
  return { ...log, events, ticks: now };
}

function viewOf({ grid, events }: EventLog) {
  if (grid) return { x: -0.5, y: -1.25, width: grid.width, height: grid.height + 0.75 };
  let [left, top, right, bottom] = [-3, -2, 3, 2];
  for (const event of events) {
    if (event.type !== 'spawn' && event.type !== 'move' && event.type !== 'teleport') continue;
    [left, right] = [Math.min(left, event.x), Math.max(right, event.x)];
    [top, bottom] = [Math.min(top, event.y), Math.max(bottom, event.y)];
  }
  return { x: left - 1.25, y: top - 2, width: right - left + 2.5, height: bottom - top + 3 };
}

const SURFACE_HUES: Record<string, string> = {
  fire: '#ff6b2c',
  water: '#3b8fe0',
  ice: '#b5ecff',
  poison: '#74c043',
  oil: '#8a6d3b',
  blood: '#b02a37',
  steam: '#e9ecef',
  smoke: '#868e96',
};

/** The same for an id every time. */
function someColor(id: string): string {
  let hue = 0;
  for (let at = 0; at < id.length; at++) hue = (hue * 31 + id.charCodeAt(at)) % 360;
  return `hsl(${hue}, 65%, 65%)`;
}

export class Show {
  readonly log: EventLog;
  readonly replay: Replay;
  /** It plays on a little past the end, so that the last numbers can be read. */
  readonly length: number;
  /** The part of the arena in which anything happens. */
  readonly view: { x: number; y: number; width: number; height: number };
  private readonly names: Map<string, string>;
  private readonly colors: Map<string, string>;

  constructor(
    log: EventLog,
    readonly about: Omit<OutputOf<typeof admin.getBattle>, 'battle'>,
  ) {
    this.log = paced(log);
    this.replay = new Replay(this.log);
    this.length = this.log.ticks + log.ticksPerSecond;
    this.view = viewOf(log);
    this.names = new Map(Object.entries(about.names));
    this.colors = new Map([...Object.entries(SURFACE_HUES), ...Object.entries(about.colors)]);
  }

  name(id: string, ...kinds: string[]): string {
    return kinds.map((kind) => this.names.get(`${kind}.${id}`)).find(Boolean) ?? id;
  }

  unitName(index: number): string {
    const { relicId, guildmasterId = '' } = this.log.units[index] ?? {};
    return relicId ? this.name(relicId, 'relics') : this.name(guildmasterId, 'guildmasters');
  }

  unitColor(index: number): string {
    return TEAM_COLORS[this.log.units[index]?.team ?? 'neutral']!;
  }

  /** Of a damage type, a surface or an element. */
  color(id: string): string {
    return this.colors.get(id) ?? someColor(id);
  }

  seconds(tick: number): string {
    return (Math.min(tick, this.log.ticks) / this.log.ticksPerSecond).toFixed(1);
  }
}
