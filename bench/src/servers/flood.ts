// An open-loop client: it sends by the clock, whether or not it has been answered.
import { createHistogram } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Answer, Lines, Load } from './flood-lines.js';

const STEP_MS = 10;
/** Or it would stop reading while it caught up. */
const MOST_AT_ONCE = 20_000;
const ANSWER_MS = 120_000;

/** Resolves when each request has been answered. Throws if any was refused but by 429 or 503 with a time to retry. */
export async function flood(lines: Lines, load: Load, perSecond: number, seconds: number) {
  const [served, shed] = [createHistogram(), createHistogram()];
  let wrong: string | undefined;
  lines.onAnswer = ({ dueAt, refusal }: Answer) => {
    if (refusal && !([429, 503].includes(refusal.status) && refusal.retryAfterSeconds)) wrong ??= refusal.detail;
    else (refusal ? shed : served).record(Math.max(1, Math.round(performance.now() - dueAt)));
  };

  const [start, total] = [performance.now(), Math.ceil(perSecond * seconds)];
  for (let sent = 0; sent < total; await sleep(STEP_MS)) {
    const due = Math.min(total, ((performance.now() - start) / 1000) * perSecond, sent + MOST_AT_ONCE);
    for (; sent < due; sent++) lines.send(load, sent, Math.floor(start + (sent / perSecond) * 1000));
  }
  const sentAt = performance.now();
  while (served.count + shed.count < total && !wrong) {
    if (performance.now() > sentAt + ANSWER_MS) wrong = 'Some requests were never answered.';
    await sleep(STEP_MS);
  }
  if (wrong) throw new Error(wrong);
  return { sent: total, served, shed, offeredPerSecond: total / ((sentAt - start) / 1000) };
}
