// What the arena shows at one moment. It follows from the tick alone, so scrubbing back looks like playing forward.
import type { BattleEvent, Frame } from '#client';
import { HEAL_COLOR, type Show, STEP_TICKS } from './show.js';

const WORD_TICKS = 26;
const FLASH_TICKS = 7;
const LONGEST_FLIGHT_TICKS = 120;
const CHAIN_COLOR = '#ffe066';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Mark = { readonly color: string; readonly at: Point; readonly fade: number } & (
  | { readonly shape: 'word'; readonly text: string; readonly size: number }
  | { readonly shape: 'streak'; readonly from: Point; readonly head: number }
  | { readonly shape: 'ring'; readonly radius: number }
);

const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** In tactics a unit is in its next cell at once, so here it glides. */
function frameAt({ replay }: Show, tick: number): Frame {
  const frame = replay.at(tick);
  for (const event of replay.between(tick - STEP_TICKS, tick)) {
    if (event.type !== 'step') continue;
    const from = replay.at(event.tick - 0.5).units[event.unit]!;
    Object.assign(frame.units[event.unit]!, between(from, event, (tick - event.tick) / STEP_TICKS));
  }
  return frame;
}

function marksOf(show: Show, { units }: Frame, event: BattleEvent, age: number): (Mark | false)[] {
  const word = (unit: number, text: string, color: string, size = 13, scatter = 0.5): Mark | false => {
    const { x, y } = units[unit]!;
    // The same place every time, and another for its neighbours.
    const swing = Math.sin(event.tick * 12.9 + text.length * 4.1 + color.charCodeAt(1));
    const aside = (Math.sign(swing) + swing * 0.5) * scatter;
    const at = { x: x + aside, y: y - 0.3 - (age / WORD_TICKS) * (show.log.grid ? 0.4 : 0.9) };
    return age < WORD_TICKS && { shape: 'word', text, color, size, at, fade: (age / WORD_TICKS) ** 4 };
  };
  const ring = (at: Point, color: string, since = age): Mark | false => {
    const fade = since / FLASH_TICKS / 2;
    return fade >= 0 && fade < 1 && { shape: 'ring', at, color, radius: 0.3 + fade, fade };
  };
  const shot = (
    unit: number,
    to: Point,
    flightTicks: number,
    head: number,
    color = show.unitColor(unit),
  ): Mark | false => {
    const from = units[unit]!;
    if (show.log.units[unit]?.guildmasterId) return false;
    if (flightTicks === 0)
      return age < FLASH_TICKS && { shape: 'streak', from, at: to, color, head: 0, fade: age / FLASH_TICKS };
    const [tail, at] = [between(from, to, Math.max(0, age - 2) / flightTicks), between(from, to, age / flightTicks)];
    return age < flightTicks && { shape: 'streak', from: tail, at, color, head, fade: 0 };
  };
  switch (event.type) {
    case 'damage':
      return [
        word(
          event.unit,
          `${Math.round(event.amount)}${event.critical ? '!' : ''}`,
          show.color(event.channel),
          event.critical ? 20 : 15,
        ),
      ];
    case 'heal':
      return [
        event.amount >= 1 &&
          event.cause !== 'regeneration' &&
          word(event.unit, `+${Math.round(event.amount)}`, HEAL_COLOR),
      ];
    case 'change': {
      if (event.pool !== 'health' || Math.abs(event.amount) < 1) return [];
      const [sign, color] = event.amount > 0 ? ['+', HEAL_COLOR] : ['', show.color('direct')];
      return [word(event.unit, `${sign}${Math.round(Math.abs(event.amount))}`, color, 15)];
    }
    case 'bounce':
      return [shot(event.source, units[event.unit]!, 0, 0, CHAIN_COLOR)];
    case 'appear':
    case 'dismiss':
    case 'form':
      return [event.tick > 0 && ring(units[event.unit]!, show.unitColor(event.unit))];
    case 'revive':
      return [ring(event, HEAL_COLOR), word(event.unit, 'revived', HEAL_COLOR, 13, 0)];
    case 'miss':
      return [word(event.unit, event.outcome, '#bcc2cd')];
    case 'attack':
      return [shot(event.unit, units[event.target]!, event.flightTicks, 3)];
    case 'cast': {
      const named = show.log.units[event.unit]?.guildmasterId ? event.target : event.unit;
      return [
        shot(event.unit, event, event.flightTicks, 6),
        ring(event, show.unitColor(event.unit), age - event.flightTicks),
        units[named]!.alive && word(named, show.name(event.ability, 'abilities'), '#ffe066', 12, 0),
      ];
    }
    case 'teleport':
      return [ring(event, '#b197fc')];
    case 'explosion':
      return [ring(event, '#ffa94d')];
    case 'element':
      return [ring(event, show.color(event.element))];
    case 'death':
      return [ring(units[event.unit]!, '#ffffff')];
    default:
      return [];
  }
}

export function sceneAt(show: Show, tick: number): Frame & { marks: Mark[] } {
  const frame = frameAt(show, tick);
  const recent = show.replay.between(tick - LONGEST_FLIGHT_TICKS, tick);
  return {
    ...frame,
    marks: recent.flatMap((event) => marksOf(show, frame, event, tick - event.tick)).filter((mark) => !!mark),
  };
}
