import type { LegalAction, LiveEvent, LiveView, UnitView } from '#sim';
import { table } from '../table.js';

type NameOf = (unit: number) => string;

export const labelOf = ({ team, object, unit }: UnitView): string => `${object ? 'o' : team}${unit}`;

const amounts = (costs: Record<string, number>) =>
  Object.entries(costs)
    .map(([pool, amount]) => `${amount} ${pool}`)
    .join(', ');

function drawGrid({ grid, units, surfaces }: LiveView): string {
  const cells = grid!.rows.map((row) => row.split('').map((mark): string => (mark === '#' ? '###' : '.')));
  const legend = new Map<string, string>();
  for (const { x, y, id, layer, magic } of surfaces) {
    const letters = layer === 'cloud' ? id.slice(0, 2).toUpperCase() : id.slice(0, 2);
    cells[y]![x] = letters + { neutral: '', blessed: '+', cursed: '-' }[magic];
    legend.set(cells[y]![x], magic === 'neutral' ? id : `${magic} ${id}`);
  }
  for (const unit of units.filter(({ alive }) => alive).toReversed()) cells[unit.y]![unit.x] = labelOf(unit);
  const line = (head: string, row: string[]) => head.padStart(2) + row.map((cell) => cell.padStart(4)).join('');
  const rows = [
    line(
      '',
      cells[0]!.map((_, x) => String(x)),
    ),
    ...cells.map((row, y) => line(String(y), row)),
  ];
  return [...rows, Array.from(legend, (entry) => entry.join(' = ')).join(', ')].join('\n').trimEnd();
}

function unitRow(unit: UnitView): string[] {
  const pools = Object.entries({ resource: { value: unit.resource, max: unit.maxResource }, ...unit.pools });
  const shown = pools
    .filter(([, { max }]) => max > 0 && !unit.object)
    .map(([id, { value, max }]) => `${id} ${value}/${max}`);
  const effects = unit.effects.map(({ effect, stacks }) => (stacks > 1 ? `${effect} ×${stacks}` : effect));
  const state = unit.open === undefined ? [] : [unit.open ? 'open' : 'shut'];
  const health = `${Math.ceil(unit.health)}/${Math.ceil(unit.maxHealth)}`;
  return [
    labelOf(unit),
    unit.relicId ?? '',
    `${unit.x} ${unit.y}`,
    health,
    shown.join(', '),
    [...state, ...effects].join(', '),
  ];
}

export function showView(view: LiveView): string {
  const { winner, round, activeSide } = view;
  const rows = view.units.filter(({ alive }) => alive).map(unitRow);
  const ending = winner === 'draw' ? 'A draw.' : `Team ${winner} wins.`;
  const status = winner ? ending : `Round ${round}. Team ${activeSide} to play.`;
  return [drawGrid(view), table([['Unit', 'Relic', 'Cell', 'Health', 'Pools', 'Effects'], ...rows]), status].join(
    '\n\n',
  );
}

export function showActions(actions: LegalAction[], nameOf: NameOf): string {
  const rows = actions.flatMap(({ type, unit, abilityId, costs, targets, cells }) => {
    const command = [type === 'ability' ? 'cast' : type, unit === undefined ? undefined : nameOf(unit), abilityId];
    const aims = [...targets.map(nameOf), ...(cells.length > 0 ? [`${cells.length} cells`] : [])];
    return aims.length > 0 ? [[command.filter(Boolean).join(' '), amounts(costs), aims.join(', ')]] : [];
  });
  return rows.length > 0 ? table([['Command', 'Costs', 'Aimed at'], ...rows]) : 'Nothing is left to do. Type "end".';
}

/** The events that are worth a line. The rest shows on the map and in the table. */
export function showEvent(event: LiveEvent, nameOf: NameOf): string | undefined {
  const who = 'unit' in event ? nameOf(event.unit) : '';
  switch (event.type) {
    case 'turn':
      return `— Round ${event.round}, team ${event.team} —`;
    case 'attack':
      return `${who} attacks ${nameOf(event.target)}`;
    case 'cast':
      return `${who} uses ${event.ability} at ${event.target === event.unit ? `${event.x} ${event.y}` : nameOf(event.target)}`;
    case 'interrupt':
      return `${who}'s ${event.ability} is interrupted by the ${event.check} check`;
    case 'damage':
      return `  ${who} takes ${event.amount} ${event.channel} damage from ${event.cause}`;
    case 'heal':
      return `  ${who} is healed for ${event.amount} by ${event.cause}`;
    case 'shield':
      return `  ${who} is shielded for ${event.amount} by ${event.effect}`;
    case 'change':
      return event.amount === 0 ? undefined : `  ${who}'s ${event.pool} changes by ${event.amount} from ${event.cause}`;
    case 'miss':
      return `  ${who} is not hit: ${event.outcome}`;
    case 'effect':
      return `  ${who} gets ${event.effect}`;
    case 'effect_end':
      return `  ${who} loses ${event.effect}: ${event.reason}`;
    case 'immune':
      return `  ${who} is immune to ${event.effect}`;
    case 'side':
      return `  ${who} now fights for team ${event.team}`;
    case 'death':
      return `  ${who} falls`;
    case 'summon':
      return `  ${nameOf(event.source)} summons ${who}`;
    case 'dismiss':
      return `  ${who} leaves`;
    case 'revive':
      return `  ${who} rises with ${event.health} health by ${event.cause}`;
    case 'form':
      return `  ${who} now fights as ${event.relic}`;
    case 'wave':
      return `Wave ${event.wave} joins team ${event.team}`;
    case 'door':
      return `${nameOf(event.source)} ${event.open ? 'opens' : 'closes'} ${who}`;
    case 'explosion':
      return `  ${event.x} ${event.y} explodes`;
    case 'reveal':
      return `  ${who} is seen at ${event.state.x} ${event.state.y}`;
    case 'conceal':
      return `  ${who} vanishes`;
    default:
      return undefined;
  }
}
