// Timers that cost nothing until their guild is next used, so that a period can end for all guilds at once.
import type { Release } from '../releases/release.js';
import type { GuildDraft } from './draft.js';
import type { GuildState, LazyTimer } from './state.js';

const MOST_TIMERS = 1000;

/** The command that only runs the due lazy timers. It is sent before a query that finds some due. */
export const RUN_LAZY_TIMERS = '$runLazyTimers';

/** `release` is the one that the guild plays under now. */
export const dueTimer = ({ document }: GuildState, now: number, { hash }: Release): LazyTimer | undefined =>
  document.timers.find(({ at, releaseHash = hash }) => at <= now || releaseHash !== hash);

export function cancelLazyTimer(draft: GuildDraft, key: string): void {
  const timers = draft.document.timers.filter((timer) => timer.key !== key);
  if (timers.length < draft.document.timers.length) draft.update({ timers });
}

export function setLazyTimer(draft: GuildDraft, timer: LazyTimer): void {
  const others = draft.document.timers.filter(({ key }) => key !== timer.key);
  if (others.length >= MOST_TIMERS) throw new Error(`A guild may have ${MOST_TIMERS} lazy timers at most.`);
  draft.update({ timers: [...others, timer].sort((a, b) => a.at - b.at) });
}

/**
 * Runs the due timers. One that throws is parked, and the command continues. The limit stops a timer that keeps setting
 * itself.
 */
export function runLazyTimers(draft: GuildDraft): void {
  for (let runs = 0; runs < MOST_TIMERS; runs++) {
    const timer = dueTimer(draft.state, draft.now, draft.release);
    if (!timer) return;
    const { key, op, input } = timer;
    cancelLazyTimer(draft, key);
    const handler = draft.plugins.timer(op);
    // The message waits for as long as the plugin is absent.
    if (!handler) draft.tell(draft.address, op, input);
    else draft.runAside(op, input, () => handler(draft, input));
  }
}
