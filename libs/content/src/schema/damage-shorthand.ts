import type { z } from 'zod';

const LINE = /^\s*(?:-\s*)?hna-damage\s*\{([^{}]*)\}\s*(?:@(\w+))?\s*$/i;
const SUBJECTS = new Map([
  ['target', 'target'],
  ['self', 'self'],
  ['impact', 'impact'],
  ['trigger', 'other'],
]);

function field(key: string, value: string): [string, unknown] | undefined {
  if (key === 'a' || key === 'amount') return ['amount', Number.isFinite(Number(value || NaN)) ? Number(value) : value];
  if (key === 'dt' || key === 'damage-type') return ['damageType', value];
  if (key === 'st' || key === 'source-type') return ['sourceType', value.toLowerCase()];
  if (key !== 'pp' && key !== 'pipeline') return undefined;
  return /^(?:true|false)$/i.test(value) ? ['raw', value.toLowerCase() === 'false'] : ['pipeline', value];
}

/** Turns `hna-damage{a=100;pipeline=spell;dt=thunder} @target` into a damage action; anything else passes through. */
export function expandDamageShorthand(input: unknown, context: z.RefinementCtx): unknown {
  if (typeof input !== 'string') return input;
  const [line, body = '', subject = 'target'] = LINE.exec(input) ?? [];
  if (line === undefined) {
    context.addIssue('must be an action with a "type", or a line such as hna-damage{a=100;dt=fire} @target');
    return input;
  }
  const fields: [string, unknown][] = [['to', SUBJECTS.get(subject.toLowerCase()) ?? subject]];
  for (const pair of body.split(';').filter((part) => part.trim() !== '')) {
    const [key = '', ...value] = pair.split('=');
    const known = field(key.trim().toLowerCase(), value.join('=').trim());
    if (known) fields.push(known);
    else context.addIssue(`hna-damage has no parameter "${key.trim()}"; it takes a, pp, pipeline, dt and st`);
  }
  return { type: 'damage', ...Object.fromEntries(fields) };
}
