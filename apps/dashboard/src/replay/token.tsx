import { STATUS, type UnitState } from '#client';
import { Arc, Circle, Group, Rect, Text } from '../parts/canvas.js';
import { HEAL_COLOR, type Show, TEAM_COLORS } from './show.js';

const POLARITIES: Record<string, string> = { positive: HEAL_COLOR, negative: '#da77f2', neutral: '#bcc2cd' };
const CONTROLLED = STATUS.cannotMove | STATUS.cannotAttack | STATUS.cannotCast | STATUS.taunted;

export const Label = ({
  text,
  x = 0,
  y,
  size,
  color,
  opacity = 1,
}: {
  text: string;
  x?: number;
  y: number;
  size: number;
  color: string;
  opacity?: number;
}) => (
  <Text
    text={text}
    x={x - 100}
    y={y - size / 2}
    width={200}
    align="center"
    fontSize={size}
    fontFamily="system-ui, sans-serif"
    fontStyle="600"
    fill={color}
    opacity={opacity}
    stroke="#0e1015"
    strokeWidth={3}
    lineJoin="round"
    fillAfterStrokeEnabled
    listening={false}
    perfectDrawEnabled={false}
  />
);

interface Props {
  show: Show;
  unit: UnitState;
  tick: number;
  /** Pixels to a unit of length. */
  scale: number;
  selected: boolean;
  onSelect: () => void;
}

/** One unit: its body, health, shield, resource, effects and cast. */
export function Token({ show, unit, tick, scale, selected, onSelect }: Props) {
  const { alive, health, maxHealth, shield, resource, maxResource, flags, casting, object } = unit;
  const radius = (show.log.grid ? 0.36 : Math.max(0.3, unit.size / 2)) * scale;
  const color = TEAM_COLORS[unit.team]!;
  const name = show.name(unit.form ?? '', 'relics');
  const width = Math.max(30, radius * 2.2);
  const full = Math.max(maxHealth, health + shield);
  const bar = (from: number, share: number, fill: string, y = -radius - 11, height = 5) => (
    <Rect x={(from - 0.5) * width} y={y} width={share * width} height={height} fill={fill} />
  );
  const effects = unit.effects.filter(({ endsAtTick }) => endsAtTick !== null).slice(0, 6);
  return (
    <Group
      x={unit.x * scale}
      y={unit.y * scale}
      opacity={!alive ? 0.2 : flags & STATUS.hidden || unit.open ? 0.45 : 1}
      onClick={onSelect}
      onTap={onSelect}
    >
      <Rect
        x={-radius}
        y={-radius}
        width={radius * 2}
        height={radius * 2}
        cornerRadius={object ? 4 : radius}
        fill={`${color}55`}
        stroke={selected ? 'white' : color}
        strokeWidth={selected ? 3 : 2}
        perfectDrawEnabled={false}
      />
      <Label
        text={name
          .split(/\s+/, 2)
          .map((word) => word.charAt(0))
          .join('')}
        y={0}
        size={Math.max(9, radius * 0.8)}
        color="white"
      />
      {alive && (
        <>
          {(flags & CONTROLLED) !== 0 && (
            <Circle radius={radius + 3} stroke="#ffe066" strokeWidth={2} dash={[4, 4]} rotation={tick * 6} />
          )}
          {casting && (
            <Arc
              innerRadius={radius + 1}
              outerRadius={radius + 4}
              rotation={-90}
              angle={Math.min(1, (tick - casting.fromTick) / (casting.toTick - casting.fromTick)) * 360}
              fill="#ffe066"
            />
          )}
          {bar(0, 1, '#0e1015')}
          {bar(0, health / full, color)}
          {bar(health / full, shield / full, 'white')}
          {maxResource > 0 && bar(0, resource / maxResource, '#ffd43b', -radius - 5, 2)}
          {effects.map(({ id }, place) => (
            <Circle
              key={id}
              x={(place - (effects.length - 1) / 2) * 8}
              y={radius + 6}
              radius={3}
              fill={POLARITIES[show.about.polarities[id] ?? 'neutral']}
            />
          ))}
        </>
      )}
    </Group>
  );
}
