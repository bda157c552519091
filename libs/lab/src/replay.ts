// What the replay viewer needs beside a battle's log.
import type { Pack } from '#content';
import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';
import { type BattleResult, type Rules, Tracer } from '#sim';

const NAMED = [
  'relics',
  'vessels',
  'guildmasters',
  'abilities',
  'effects',
  'encounters',
  'surfaces',
  'traits',
  'elements',
] as const;

/** The names and colours by which a pack's battles are shown. */
export function legendOf(pack: Pack) {
  const names = [
    ...NAMED.flatMap((kind) => pack[kind].map(({ id, name }) => [`${kind}.${id}`, name] as const)),
    ...pack.pools.flatMap(({ id, display }) => (display ? [[`pools.${id}`, display] as const] : [])),
    ...pack.damageTypes.map((type) => [`damageTypes.${type.id}`, type['display-name'] ?? type.id] as const),
  ];
  return {
    names: Object.fromEntries(names),
    colors: Object.fromEntries(pack.damageTypes.flatMap(({ id, color }) => (color ? [[id, color]] : []))),
    polarities: Object.fromEntries(pack.effects.map(({ id, polarity }) => [id, polarity])),
    tags: Object.fromEntries(pack.relics.map(({ id, tags }) => [id, tags])),
  };
}

/**
 * Explains some hits of a battle stage by stage, by fighting it again. `events` are places in its log, in rising order.
 * It gives nothing if the battle takes another course.
 */
export function explainHits(
  rules: Rules,
  { log, hash }: { log: BattleResult['log']; hash: string | null },
  events: readonly number[],
  fight: () => BattleResult,
): OutputOf<typeof admin.explainHit>[] | undefined {
  const tracer = (rules.tracer = new Tracer(log, events));
  try {
    if (fight().hash !== hash) return undefined;
  } finally {
    rules.tracer = undefined;
  }
  return tracer.traces().map((trace) => ({
    ...trace,
    stages: trace.stages.map(({ id, type, result, channels }) => {
      const stage = rules.stages.get(id)!;
      const hasResult = type !== 'per_channel' && type !== 'collect_channels';
      return { id, formula: 'formula' in stage ? `${stage.formula}` : '', result: hasResult ? result : null, channels };
    }),
  }));
}
