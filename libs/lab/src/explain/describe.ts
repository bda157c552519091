import { type AttributeBreakdown, type AttributePart, TICKS_PER_SECOND } from '#sim';
import type { ExplainedUnit, Explanation } from './explain.js';
import { figure } from './narrate.js';

const signed = (value: number) => `${value < 0 ? '-' : '+'}${figure(Math.abs(value))}`;

function describePart({ source, stacks, flat, percentAdd, factor, set }: AttributePart): string {
  const changes = [
    flat !== 0 && signed(flat),
    percentAdd !== 0 && `${signed(percentAdd * 100)}%`,
    factor !== 1 && `×${Number(factor.toFixed(4))}`,
    set !== undefined && `set to ${figure(set)}`,
  ].filter(Boolean);
  return `${changes.join(' ') || '+0'} from ${source}${stacks > 1 ? ` (${stacks} stacks)` : ''}`;
}

/** Whether a least or a greatest value had the last word. */
function isClamped({ value, base, parts }: AttributeBreakdown): boolean {
  const total = (read: (part: AttributePart) => number) => parts.reduce((sum, part) => sum + read(part), 0);
  const factor = parts.reduce((product, part) => product * part.factor, 1);
  const free =
    parts.findLast(({ set }) => set !== undefined)?.set ??
    (base + total((it) => it.flat)) * (1 + total((it) => it.percentAdd)) * factor;
  return Math.abs(free - value) > 1e-6;
}

function describeUnit({ label, formId, attributes, abilities }: ExplainedUnit): string[] {
  const width = Math.max(0, ...[...attributes, ...abilities].map(({ id }) => id.length));
  const row = (id: string, text: string) => `  ${id.padEnd(width)}  ${text}`;
  return [
    label.replace(/#\d+$/, '').endsWith(`:${formId}`) ? label : `${label}, in the form of ${formId}`,
    ...attributes.map((attribute) => {
      const { id, value, base, parts } = attribute;
      const sources = [
        `base ${figure(base)}`,
        ...parts.map(describePart),
        ...(isClamped(attribute) ? ['clamped'] : []),
      ];
      return row(id, sources.length > 1 ? `${figure(value)}: ${sources.join(', ')}` : figure(value));
    }),
    ...abilities.flatMap(({ id, casts, reasons }) =>
      casts > 0
        ? row(id, `cast ${casts === 1 ? 'once' : `${casts} times`}`)
        : [row(id, 'never cast:'), ...reasons.map((reason) => row('', `- ${reason.replace(/\s+/g, ' ')}`))],
    ),
  ];
}

export const describeExplanation = ({ story, units }: Explanation): string =>
  [
    ...story.map(({ tick, text }) => `${(tick / TICKS_PER_SECOND).toFixed(2).padStart(7)}  ${text}`),
    '',
    'Each unit at the end, or when it fell:',
    ...units.flatMap((unit) => ['', ...describeUnit(unit)]),
  ].join('\n');
