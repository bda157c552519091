import { entriesIn, type LintProblem, type Pack } from '../kinds.js';
import type { ReviewContext } from '../lint/pass.js';
import { TOOLTIP_KINDS } from './placeholders.js';
import { NumberStyle, Tooltip } from './tooltip.js';

let style: NumberStyle | undefined;

/** Finds the placeholders, of descriptions and of their translations, that players would see as they were written. */
export function checkTooltips(pack: Pack, { problem, hasNoErrors }: ReviewContext): void {
  // An entry with faults of its own is missing, and so would seem to be what names it.
  if (!hasNoErrors) return;
  const check = (entry: { id: string }, text = '', ...at: [LintProblem['kind'], string, LintProblem['path']]) => {
    if (!text.includes('{')) return;
    const tooltip = new Tooltip(pack, entry, text);
    for (const { source, fault } of tooltip.faults) problem(...at, `The placeholder ${source} is wrong. ${fault}`);
    tooltip.write(
      () => 1.5,
      (style ??= new NumberStyle('en')),
      (source) =>
        problem(...at, `The placeholder ${source} has no value outside a battle, where a target's numbers are 0.`),
    );
  };
  for (const kind of TOOLTIP_KINDS) {
    for (const entry of entriesIn(pack, kind) as readonly { id: string; description?: string }[]) {
      check(entry, entry.description, kind, entry.id, ['description']);
      const key = `${kind}.${entry.id}`;
      for (const { id, texts } of pack.locales)
        check(entry, texts[key]?.description, 'locales', id, ['texts', key, 'description']);
    }
  }
}
