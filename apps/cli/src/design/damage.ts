import { z } from 'zod';
import { readPack, STARTER_PACK } from '#content';
import { compileRules, explainHit, type HitExplanation } from '#sim';
import type { PackOptions } from '../config/pack-options.js';
import { table } from '../table.js';

export interface DamageOptions extends PackOptions {
  pipeline: string;
  attacker: string;
  target: string;
  amount?: string;
  type?: string;
  seed: string;
}

function parseOption<T>(option: string, text: string, schema: z.ZodType<T>, expected: string): T {
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    const key = error instanceof z.ZodError ? error.issues[0]?.path[0] : undefined;
    const fault = key === undefined ? `not ${text.slice(0, 60)}` : `but "${String(key)}" is not a number`;
    throw new Error(`${option} takes ${expected}, ${fault}.`, { cause: error });
  }
}

const attributes = (option: string, text: string) =>
  parseOption(
    option,
    text,
    z.record(z.string(), z.number()),
    'a JSON object of numbers, such as {"attack_damage":100}',
  );

export async function explainDamage(options: DamageOptions): Promise<HitExplanation> {
  const { amount } = options;
  const query = {
    pipelineId: options.pipeline,
    attacker: attributes('--attacker', options.attacker),
    target: attributes('--target', options.target),
    amount: amount === undefined ? undefined : parseOption('--amount', amount, z.number().min(0), 'a number from 0 up'),
    damageType: options.type,
    seed: options.seed,
  };
  const { pack } = await readPack(options.content ?? STARTER_PACK, options.format);
  return explainHit(compileRules(pack, options.format?.mechanics), query);
}

const short = (value: number | boolean) => String(typeof value === 'number' ? Number(value.toFixed(2)) : value);
const spell = (channels: Record<string, number>) =>
  Object.entries(channels)
    .map(([id, amount]) => `${id} ${short(amount)}`)
    .join(' + ');

export function describeDamage({ outcome, total, channels, stages }: HitExplanation): string {
  const rows = stages.map((stage) => [stage.id, stage.type, short(stage.result), spell(stage.channels)]);
  const verdict = outcome === 'hit' ? `${short(total)} damage (${spell(channels) || 'no channel'})` : 'no damage';
  return `${table([['Stage', 'Type', 'Result', 'Channels'], ...rows])}\n\nOutcome: ${outcome}, ${verdict}`;
}
