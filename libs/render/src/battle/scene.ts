import { type EventLog, type Frame, LiveReplay, type Output, Replay } from '#client';
import { colorOf, TEAM_COLORS } from '../art/colors.js';
import { between } from './geometry.js';
import type { Legend } from './legend.js';
import { type EventOf, pace, type SceneEvent, STEP_TICKS } from './pacing.js';

type Stage = Pick<EventLog, 'clock' | 'grid' | 'arena' | 'ticksPerSecond'>;
type SceneLog = Stage & LiveReplay['log'];
type State = Output<'live.state'>;
type Update = Pick<State, 'from' | 'now' | 'events'> & Partial<Pick<State, 'view'>>;
type LoggedUnit = EventLog['units'][number];

/** A battle made ready to be watched: its events in playing time, and the names and colours of what is in it. */
export class BattleScene {
  /** In tactics, its ticks are those of playing time. */
  readonly log: SceneLog;
  readonly replay: Replay<SceneLog>;
  /** Whether more events may follow. */
  isLive = false;
  private readonly words: Map<string, string>;
  private readonly colors: Map<string, string>;
  private readonly turns: EventOf<'turn'>[] = [];
  /** For each unit that shares its name, its number among those. */
  private twins: (number | undefined)[] = [];

  /** The viewer's `side` is drawn in blue, and begins on the left or at the bottom. */
  constructor(
    log: SceneLog,
    readonly legend: Legend,
    readonly side: 'a' | 'b' = 'a',
  ) {
    this.log = { ...log, units: [...log.units], events: [], ticks: 0 };
    this.replay = new Replay(this.log);
    this.words = new Map(Object.entries(legend.names));
    this.colors = new Map(Object.entries(legend.colors));
    this.append(log.events, log.ticks, 0);
    this.numberTwins();
  }

  /** Takes the reply of `live.state` from cursor 0. */
  static live(state: State, legend: Legend): BattleScene {
    const { clock, grid, arena } = state.view as unknown as Stage;
    const scene = new BattleScene({ ...new LiveReplay(state).log, clock, grid, arena }, legend, state.side);
    scene.isLive = true;
    return scene;
  }

  /** It plays on a little past the last event, so that the last numbers can be read. */
  get length(): number {
    return this.log.ticks + this.log.ticksPerSecond;
  }

  /**
   * Takes a later reply of `live.state`, or a push, which does not say what a new unit looks like. The new events play
   * after `shownTick`. If events before them are missing, it gives false instead.
   */
  extend({ from, now, events, view }: Update, shownTick: number): boolean {
    if (from > this.log.events.length) return false;
    for (const seen of (view?.units ?? []) as unknown as (LoggedUnit & { unit: number })[]) {
      const { unit, team, object, relicId, vesselId, guildmasterId, summoner } = seen;
      this.log.units[unit] = { team, object, relicId, vesselId, guildmasterId, summoner };
    }
    const news = events.slice(this.log.events.length - from) as SceneEvent[];
    if (news.length > 0 || !this.log.grid) this.append(news, now, Math.max(this.log.ticks, Math.floor(shownTick)) + 1);
    this.numberTwins();
    return true;
  }

  /** The replay's frame, except that a unit on a grid glides into its next cell. */
  frameAt(tick: number): Frame {
    const frame = this.replay.at(tick);
    for (const event of this.replay.between(tick - STEP_TICKS, tick)) {
      const from = event.type === 'step' && this.replay.at(event.tick - 0.5).units[event.unit];
      if (from) Object.assign(frame.units[event.unit]!, between(from, event, (tick - event.tick) / STEP_TICKS));
    }
    return frame;
  }

  /** In tactics, the event with which the turn began that is being shown. */
  turnAt(tick: number): EventOf<'turn'> | undefined {
    return this.turns.findLast((turn) => turn.tick <= tick) ?? this.turns[0];
  }

  /** Looks an id's name up in each of these kinds in turn. Without one, the id itself is shown as words. */
  name(id: string, ...kinds: string[]): string {
    return kinds.map((kind) => this.words.get(`${kind}.${id}`)).find(Boolean) ?? id.replace(/[-_]/g, ' ');
  }

  /** A unit's name. Units that share a name are numbered. */
  unitName(unit: number): string {
    return [this.kindName(unit), this.twinNumber(unit)].filter(Boolean).join(' ');
  }

  twinNumber(unit: number): number | undefined {
    return this.twins[unit];
  }

  tagsOf(relicId: string): readonly string[] {
    return Object.hasOwn(this.legend.tags, relicId) ? this.legend.tags[relicId]! : [];
  }

  teamColor(team: string | undefined): string {
    if (team !== 'a' && team !== 'b') return TEAM_COLORS.neutral;
    return team === this.side ? TEAM_COLORS.a : TEAM_COLORS.b;
  }

  unitColor(unit: number): string {
    return this.teamColor(this.log.units[unit]?.team);
  }

  damageColor(damageType: string): string {
    return this.colors.get(damageType) ?? colorOf(damageType);
  }

  seconds(tick: number): string {
    return (Math.min(tick, this.log.ticks) / this.log.ticksPerSecond).toFixed(1);
  }

  private append(events: readonly SceneEvent[], ticks: number, from: number): void {
    const added = this.log.grid ? pace(events, from) : { events, end: ticks };
    for (const event of added.events) {
      this.log.events.push(event);
      if (event.type === 'turn') this.turns.push(event);
    }
    this.log.ticks = Math.max(this.log.ticks, added.end);
  }

  private kindName(unit: number): string {
    const { relicId, guildmasterId } = this.log.units[unit] ?? {};
    if (relicId) return this.name(relicId, 'relics');
    return guildmasterId ? this.name(guildmasterId, 'guildmasters') : 'Someone unseen';
  }

  private numberTwins(): void {
    const names = Array.from(this.log.units, (_, unit) => this.kindName(unit));
    const counts = new Map<string, number>();
    const numbers = names.map((name) => counts.set(name, (counts.get(name) ?? 0) + 1).get(name)!);
    this.twins = numbers.map((number, unit) => (counts.get(names[unit]!)! > 1 ? number : undefined));
  }
}
