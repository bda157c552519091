import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Pacer } from '../src/pacer.js';
import { countConnection } from '../src/turns.js';

function paced(count) {
  const [pacer, begun] = [new Pacer(3), []];
  for (let task = 0; task < count; task++) void Promise.resolve(pacer.enter()).then(() => begun.push(task));
  return begun;
}

test('tasks begin in order, and no more in a turn than the pace', async () => {
  const begun = paced(8);
  await Promise.resolve();
  expect(begun).toEqual([0, 1, 2]);
  await nextTurn();
  expect(begun).toEqual([0, 1, 2, 3, 4, 5]);
  await nextTurn();
  expect(begun).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
});

test('waiting tasks give way to connections that are being accepted, but not for ever', async () => {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const begun = paced(4);
  for (let turn = 0; turn < 10; turn++) {
    countConnection();
    await nextTurn();
  }
  expect(begun).toEqual([0, 1, 2]);
  clock.mockReturnValue(1000);
  countConnection();
  await nextTurn();
  expect(begun).toEqual([0, 1, 2, 3]);
});
