// Tells a battle from its log. Things are called by their ids, which is what a designer searches a pack for.
import type { BattleEvent, EventLog } from '#sim';

export interface Narration {
  tick: number;
  text: string;
}

export const figure = (value: number) => `${Number(value.toFixed(2))}`;

/** A name for each unit, as in "a:iron-pike". Where that is not enough, its number in the log follows. */
export function unitLabels({ units }: Pick<EventLog, 'units'>): string[] {
  const names = units.map(({ team, relicId, guildmasterId }) => `${team}:${relicId ?? guildmasterId}`);
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return names.map((name, index) => (counts.get(name)! > 1 ? `${name}#${index}` : name));
}

function tell(log: EventLog, labels: string[], event: BattleEvent): string | undefined {
  const unit = 'unit' in event ? labels[event.unit]! : '';
  const source = 'source' in event ? labels[event.source]! : '';
  const isOwn = source === unit;
  const whom = isOwn ? 'itself' : unit;
  const seconds = (ticks: number) => `${figure(ticks / log.ticksPerSecond)} s`;
  const at = (target: number) => (labels[target] === unit ? '' : ` at ${labels[target]}`);
  const by = 'cause' in event && event.cause !== log.units[event.source]?.relicId ? ` with ${event.cause}` : '';
  switch (event.type) {
    case 'damage': {
      const amount = `${figure(event.amount)} ${event.channel}`;
      return `${source} ${event.critical ? 'critically hits' : 'hits'} ${whom}${by} for ${amount}, leaving ${figure(event.health)}`;
    }
    case 'miss':
      return `A hit of ${source} on ${whom} ends as: ${event.outcome}`;
    case 'heal':
      return event.cause === 'regeneration'
        ? undefined
        : `${source} heals ${whom}${by} for ${figure(event.amount)}, to ${figure(event.health)}`;
    case 'shield':
      return `${source} shields ${whom} with ${event.effect} for ${figure(event.amount)}`;
    case 'absorb':
      return `${event.effect} on ${unit} absorbs ${figure(event.amount)} of the next hit`;
    case 'change':
      return `${source} changes the ${event.pool} of ${whom}${by} by ${figure(event.amount)}`;
    case 'cast_start':
      return `${unit} begins ${event.ability}${at(event.target)}, which takes ${seconds(event.castTicks)}`;
    case 'cast':
      return `${unit} casts ${event.ability}${at(event.target)}`;
    case 'interrupt':
      return `${event.ability} of ${unit} is interrupted by the ${event.check} check`;
    case 'refusal':
      return `${event.ability} of ${unit} is refused by the ${event.check} check`;
    case 'effect': {
      const stacks = event.stacks > 1 ? ` ×${event.stacks}` : '';
      return `${unit} has ${event.effect}${stacks}${isOwn ? '' : ` from ${source}`}${event.durationTicks > 0 ? ` for ${seconds(event.durationTicks)}` : ''}`;
    }
    case 'effect_end':
      return `${event.effect} on ${unit} ${event.reason === 'expired' ? 'ends' : `is ${event.reason}`}`;
    case 'immune':
      return `${unit} is immune to ${event.effect}`;
    case 'displace':
      return `${source} throws ${whom}`;
    case 'teleport':
      return `${unit} teleports`;
    case 'form':
      return `${unit} takes ${event.relic === log.units[event.unit]!.relicId ? 'its own form again' : `the form of ${event.relic}`}`;
    case 'side':
      return `${unit} now fights for team ${event.team}`;
    case 'overkill':
      return `${figure(event.amount)} of the damage to ${unit} is overkill`;
    case 'death':
      return event.killer === event.unit ? `${unit} dies` : `${unit} dies, killed by ${labels[event.killer]}`;
    case 'revive':
      return `${source} revives ${whom}${by}, at ${figure(event.health)} health`;
    case 'summon':
      return `${source} summons ${unit}${by}`;
    case 'appear':
      return log.units[event.unit]!.summoner === undefined ? `${unit} arrives` : undefined;
    case 'dismiss':
      return `${unit} leaves, since its time is up`;
    case 'bounce':
      return `${event.cause} jumps from ${source} to ${unit}`;
    case 'door':
      return `${source} ${event.open ? 'opens' : 'closes'} ${unit}`;
    case 'wave':
      return `Wave ${event.wave} of team ${event.team} begins`;
    case 'trait':
      return `Team ${event.team} has the trait ${event.trait}, with a count of ${event.count}`;
    case 'turn':
      return `Round ${event.round}: the turn of team ${event.team}`;
    case 'explosion':
      return `The cell (${event.x}, ${event.y}) explodes`;
    case 'overtime':
      return 'Overtime: damage begins to rise';
    case 'surrender':
      return `Team ${event.team} gives up`;
    // These are movement, cells and gauges, which the replay shows better than words. Listing them makes a new event a type error.
    case 'spawn':
    case 'move':
    case 'step':
    case 'attack':
    case 'health':
    case 'max_health':
    case 'resource':
    case 'max_resource':
    case 'pool':
    case 'stacks':
    case 'status':
    case 'surface':
    case 'cloud':
    case 'element':
      return undefined;
    default:
      return event satisfies never;
  }
}

export function narrate(log: EventLog): Narration[] {
  const labels = unitLabels(log);
  return log.events.flatMap((event) => {
    const text = tell(log, labels, event);
    return text === undefined ? [] : { tick: event.tick, text };
  });
}
