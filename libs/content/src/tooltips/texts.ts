import type { Pack } from '../kinds.js';
import { hasTooltips } from './placeholders.js';
import { type Caster, NumberStyle, Tooltip } from './tooltip.js';

interface Described {
  readonly id: string;
  readonly name?: string | undefined;
  readonly description?: string | undefined;
}

/** The pack's locales that serve a language tag, the nearest last: `zh-Hant-TW` falls back on `zh-Hant`, then `zh`. */
export function localesFor({ locales }: Pick<Pack, 'locales'>, wanted = ''): Pack['locales'] {
  const subtags = wanted.toLowerCase().split('-');
  return subtags
    .map((_, last) => subtags.slice(0, last + 1).join('-'))
    .flatMap((id) => locales.filter((one) => one.id.toLowerCase() === id));
}

/** The names and descriptions of a pack in one language. */
export class Texts {
  private readonly style: NumberStyle;
  private readonly tooltips = new Map<string, Tooltip>();

  constructor(
    private readonly pack: Pack,
    private readonly locales: Pack['locales'],
  ) {
    this.style = new NumberStyle(locales.at(-1)?.id ?? 'en');
  }

  /** `kind` is as in a locale's keys, and `self` the unit whose numbers a description shows. */
  of(kind: string, entry: Described, self: Caster): { id: string; name: string; description?: string } {
    const { id } = entry;
    const key = `${kind}.${id}`;
    const textOf = (field: 'name' | 'description') =>
      this.locales.findLast(({ texts }) => texts[key]?.[field] !== undefined)?.texts[key]![field] ?? entry[field];
    const [name = id, description] = [textOf('name'), textOf('description')];
    if (description === undefined) return { id, name };
    if (!hasTooltips(kind)) return { id, name, description };
    let tooltip = this.tooltips.get(key);
    if (!tooltip) this.tooltips.set(key, (tooltip = new Tooltip(this.pack, entry, description)));
    return { id, name, description: tooltip.write(self, this.style) };
  }
}
