import { Counter, Histogram } from 'prom-client';
import { REQUEST_BUCKETS } from '#platform';
import type { Problem } from '#protocol';
import { OVERLOADED } from './admission.js';

/** Labelled counters are slow next to the rest of shedding a request, so these are added when the metrics are read. */
let shed = 0;

function collect(): void {
  if (shed > 0) countRefusal('(unread)', OVERLOADED, shed);
  shed = 0;
}

export const requestSeconds = new Histogram({
  name: 'guildhall_request_seconds',
  help: 'Time to answer an operation, over REST or WebSocket',
  labelNames: ['op'],
  buckets: REQUEST_BUCKETS,
});
const refusals = new Counter({
  name: 'guildhall_refusals_total',
  help: 'Refused operations',
  labelNames: ['code'],
  collect,
});
const errors = new Counter({
  name: 'guildhall_errors_total',
  help: 'Operations that the server failed to carry out: status 500 and above',
  labelNames: ['op', 'code'],
  collect,
});

export function countRefusal(op: string, { code, status }: Problem, count = 1): void {
  refusals.inc({ code }, count);
  if (status >= 500) errors.inc({ op, code }, count);
}

/** Counts a request that was refused before it was parsed. */
export function countShed(): void {
  shed++;
}
