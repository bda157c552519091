import { expect, test } from 'vitest';
import { LIMITS } from '#protocol';
import { Admission } from '../src/admission.js';

const { requests, seconds } = LIMITS.overload;
const LATE = seconds * 1000;
const crowd = (admission, now, count = requests) =>
  Array.from({ length: count }, () => admission.enter(undefined, now));

test('neither a burst nor a few slow operations are refused', () => {
  const admission = new Admission();
  const burst = crowd(admission, 0, requests * 5);
  expect(admission.admits(undefined, LATE - 1)).toBe(true);
  for (const ticket of burst.slice(requests - 1)) admission.leave(ticket);
  expect(admission.admits(undefined, LATE * 100)).toBe(true);
});

test('only the oldest that is still under way counts', () => {
  const admission = new Admission();
  const early = crowd(admission, 0, 3);
  crowd(admission, LATE);
  for (const ticket of early.reverse()) admission.leave(ticket);
  expect(admission.admits(undefined, LATE * 2 - 1)).toBe(true);
  expect(admission.admits(undefined, LATE * 2)).toBe(false);
});

test('after a refusal a crowd is refused at once, until it has been calm for a while', () => {
  const admission = new Admission();
  const first = crowd(admission, 0);
  expect(admission.admits(undefined, LATE)).toBe(false);
  for (const ticket of first) admission.leave(ticket);
  const second = crowd(admission, LATE);
  expect(admission.admits(undefined, LATE + 1)).toBe(false);
  for (const ticket of second) admission.leave(ticket);
  crowd(admission, 60_000);
  expect(admission.admits(undefined, 60_001)).toBe(true);
});

test('in an overload each guild may have one operation under way, until the reserved places are taken too', () => {
  const admission = new Admission();
  crowd(admission, 0);
  expect(admission.admits('a', LATE)).toBe(true);
  const ticket = admission.enter('a', LATE);
  expect([admission.admits('a', LATE), admission.admits('b', LATE)]).toEqual([false, true]);
  admission.leave(ticket);
  expect(admission.admits('a', LATE)).toBe(true);
  for (let guild = 0; guild < requests; guild++) admission.enter(`guild ${guild}`, LATE);
  expect(admission.admits('a', LATE)).toBe(false);
});
