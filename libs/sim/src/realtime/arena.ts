import type { Space } from '../core/space.js';
import { toTicks } from '../core/time.js';
import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import { Stat } from '../core/attributes.js';
import { distance, forward, place } from '../core/geometry.js';

const NEWCOMER_SPACING = 0.8;

/** The open arena, where nothing is in the way, and overlapping bodies are separated later. */
export const ARENA: Space = {
  chargesForTurns: false,
  radiusOf: (size) => size / 2,
  startOf: (side, { x, y }) => ({ x: side === 0 ? -x : x, y }),
  guildmasterSpot: ({ rules }, side) => ({ x: side === 0 ? -rules.halfWidth : rules.halfWidth, y: 0 }),
  isGround: ({ rules }, { x, y }) => Math.abs(x) <= rules.halfWidth && Math.abs(y) <= rules.halfHeight,
  spotsToAimAt: () => [],
  flightTicks: (from, to) => Math.max(1, toTicks(distance(from, to) / from.stats[Stat.projectile_speed]!)),
  hasCover: () => false,
  isSheltered: () => false,
  roomAt: (_, spot) => spot,

  // Newcomers stand to the left and the right by turns, in ranks of six that grow toward the enemy.
  roomBeside(_, { x, y }, owner, nth) {
    const pair = nth >> 1;
    const aside = (1 + (pair % 3)) * NEWCOMER_SPACING;
    return {
      x: x + forward(owner) * Math.floor(pair / 3) * NEWCOMER_SPACING,
      y: nth % 2 === 0 ? y + aside : y - aside,
    };
  },

  put: (battle, unit, { x, y }) => place(battle, unit, x, y),

  push(battle, source, unit, way, length, ticks) {
    unit.flightX = way.x * (length / ticks);
    unit.flightY = way.y * (length / ticks);
    unit.flightTicks = ticks;
    battle.isAnyoneMoving = true;
    battle.log.write(EventCode.displace, unit.index, source.index, ticks);
  },

  teleport(battle, unit, { x, y }) {
    place(battle, unit, x, y);
    unit.hasTeleported = true;
    battle.log.write(EventCode.teleport, unit.index, hundredths(unit.x), hundredths(unit.y));
  },
};
