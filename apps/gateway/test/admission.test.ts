import { expect, test } from 'vitest';
import { LIMITS } from '#protocol';
import { Admission } from '../src/admission.js';

const { requests, seconds } = LIMITS.overload;
const LATE = seconds * 1000;
const crowd = (admission, now, count = requests) => Array.from({ length: count }, () => admission.enter(now));

test('neither a burst nor a few slow operations are refused', () => {
  const admission = new Admission();
  const burst = crowd(admission, 0, requests * 5);
  expect(admission.refusal(LATE - 1)).toBeUndefined();
  for (const ticket of burst.slice(requests - 1)) admission.leave(ticket);
  expect(admission.refusal(LATE * 100)).toBeUndefined();
});

test('only the oldest that is still under way counts', () => {
  const admission = new Admission();
  const early = crowd(admission, 0, 3);
  crowd(admission, LATE);
  for (const ticket of early.reverse()) admission.leave(ticket);
  expect(admission.refusal(LATE * 2 - 1)).toBeUndefined();
  expect(admission.refusal(LATE * 2)?.status).toBe(503);
});

test('after a refusal a crowd is refused at once, until it has been calm for a while', () => {
  const admission = new Admission();
  const first = crowd(admission, 0);
  expect(admission.refusal(LATE)?.status).toBe(503);
  for (const ticket of first) admission.leave(ticket);
  const second = crowd(admission, LATE);
  expect(admission.refusal(LATE + 1)?.status).toBe(503);
  for (const ticket of second) admission.leave(ticket);
  crowd(admission, 60_000);
  expect(admission.refusal(60_001)).toBeUndefined();
});
