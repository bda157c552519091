import type { Clock } from '../lifecycle/clock.js';
import type { Side } from '../core/fair-queue.js';
import type { Unit } from '../core/unit.js';
import type { BattleEvent, LiveEvent } from '../log/events.js';
import { isKnownTo } from '../targeting/sight.js';
import { viewUnit } from './view.js';

/** These would tell where a unit was before it was seen. */
const TRACKS = new Set<BattleEvent['type']>(['appear', 'spawn', 'move', 'step', 'teleport', 'revive']);

/** The events of a live battle as one side may know them. */
export class FogOfWar {
  readonly events: LiveEvent[] = [];
  private readonly unseen = new Set<number>();
  /** The latest path segment of each, whose speed a unit keeps when it comes into view. */
  private readonly segments = new Map<number, Extract<BattleEvent, { type: 'move' }>>();
  /** How many units there were when it last looked. */
  private unitCount = 0;

  constructor(
    private readonly clock: Clock,
    private readonly side: Side,
  ) {}

  sees(unit: Unit): boolean {
    return !this.unseen.has(unit.index);
  }

  /** Takes the events since it last looked. Who is hidden at their end decides, so that no last position slips out. */
  observe(events: readonly BattleEvent[]): void {
    const { clock, side, unseen } = this;
    const { battle } = clock;
    const tick = battle.now;
    const revealed = new Set<number>();
    for (const event of events) if (event.type === 'move') this.segments.set(event.unit, event);
    for (const unit of battle.units) {
      const { index } = unit;
      const isSeen = !unit.alive || isKnownTo(battle, side, unit);
      if (isSeen && unseen.delete(index)) {
        revealed.add(index);
        const state = viewUnit(clock, side, unit);
        const segment = unit.alive && this.segments.get(index);
        this.events.push({ tick, type: 'reveal', unit: index, state });
        if (segment) this.events.push({ ...segment, tick, x: state.x, y: state.y });
      } else if (!isSeen && !unseen.has(index)) {
        unseen.add(index);
        if (index < this.unitCount) this.events.push({ tick, type: 'conceal', unit: index });
      }
    }
    this.unitCount = battle.units.length;
    for (const event of events) {
      if ('unit' in event && (unseen.has(event.unit) || (revealed.has(event.unit) && TRACKS.has(event.type)))) continue;
      if (this.pointsAtSecret(event)) continue;
      if ('source' in event && unseen.has(event.source)) this.events.push({ ...event, source: -1 });
      else if ('killer' in event && unseen.has(event.killer)) this.events.push({ ...event, killer: -1 });
      else this.events.push(event);
    }
  }

  private pointsAtSecret(event: BattleEvent): boolean {
    if (!('target' in event)) return false;
    const { units, rules } = this.clock.battle;
    const isEnemy = units[event.unit]!.side !== this.side;
    return (
      this.unseen.has(event.target) || (isEnemy && 'ability' in event && rules.abilities.get(event.ability).isSecret)
    );
  }
}
