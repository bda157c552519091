import type { Effect } from '#content';
import type { Rules } from '../rules/rules.js';
import { shareTag } from '../rules/tags.js';
import type { EffectRule } from './effect.js';

/** Matches effects by polarity and by any of some tags. What is not given matches all. */
export function compileEffectFilter(
  { polarity, tags }: { polarity?: Effect['polarity']; tags: string[] },
  rules: Rules,
) {
  const mask = rules.tags.filter(tags);
  return (rule: EffectRule): boolean =>
    (polarity === undefined || rule.entry.polarity === polarity) && (!mask || shareTag(rule.tags, mask));
}
