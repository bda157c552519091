import { expect, vi } from 'vitest';
import { EVENT_TYPES, EVENTS } from '#sim/events';
import { test } from '../support/dashboard.js';

/** Opens a battle. `edit` may change its log on the way to the page, to show what no short fight would hold. */
async function watch({ page }, id, edit?) {
  if (edit) {
    await page.route('**/replay', async (route) => {
      const json = await (await route.fetch()).json();
      edit(json.log);
      await route.fulfill({ json });
    });
  }
  await page.goto(`/admin/battles/${id}`);
  const time = page.getByRole('slider', { name: 'Time' });
  await time.waitFor();
  return { time, canvas: page.getByRole('img', { name: 'The arena' }), feed: page.getByRole('log') };
}

test('a replay plays by its keys after a click on the timeline, and names its winner and its twins', async ({
  player,
  ui,
}) => {
  const { page, sees } = ui;
  const { id } = await player.fight('training-yard');
  const { name } = await player.guild();
  const { time, canvas, feed } = await watch(ui, id);
  const tick = async () => Number(await time.inputValue());
  const picture = () => canvas.evaluate((it) => it.toDataURL());
  await sees(`● ${name} against ● Training Yard`);
  await sees(`Won by ${name}`);

  await time.click();
  const [clicked, before] = [await tick(), await picture()];
  await page.keyboard.press('ArrowLeft');
  await expect.poll(tick).toBe(clicked - 30);
  await page.keyboard.press('ArrowRight');
  await expect.poll(tick).toBe(clicked);
  await page.keyboard.press('Space');
  await vi.waitUntil(async () => (await tick()) > clicked + 3, 20_000);
  await time.press('End');
  expect(await picture()).not.toBe(before);

  await sees(`${name} wins`, page.getByRole('status'));

  // The feed reaches back to the first of the battle's hits.
  const { events } = (await player.get(`/v1/battles/${id}/replay`)).body;
  const hits = events.filter(({ type }) => type === 'damage' || type === 'miss');
  expect(hits.length).toBeGreaterThan(40);
  const rows = page.getByTitle('Explain this hit');
  const scrolled = () => feed.evaluate((list) => list.scrollTo(0, list.scrollHeight)).then(() => rows.count());
  await expect.poll(scrolled, { timeout: 20_000 }).toBe(hits.length);
  for (const twin of ['Barn Door 1', 'Barn Door 2']) {
    await sees(`${twin} falls`, feed);
    await sees(twin, page.getByRole('region', { name: 'Report' }));
  }
  await rows
    .filter({ hasText: / hits .* Physical$/ })
    .first()
    .click();
  await sees('armor', page.getByRole('dialog'));
});

test('a hit of 46.7478 is one number in the heading, the stages and the sum', async ({ player, ui }) => {
  const { page } = ui;
  const { id } = await player.fight('training-yard');
  const channels = { physical: 46.7478 };
  const stages = [{ id: 'dealt', formula: '', result: 46.7478, channels }];
  await page.route('**/hits/*', (route) => route.fulfill({ json: { outcome: 'hit', stages, factor: 1, channels } }));
  const { time } = await watch(ui, id, (log) => {
    const hit = log.events.find(({ type }) => type === 'damage');
    log.events = [{ ...hit, channel: 'physical', amount: 46.75 }];
  });
  await time.press('End');
  await page.getByTitle('Explain this hit').click();
  await ui.sees('dealt', page.getByRole('dialog'));
  expect((await page.getByRole('dialog').innerText()).match(/4[67][.\d]*/g)).toEqual(Array(4).fill('46.75'));
});

test('the feed has a row for every kind of event, numbers keep apart, and fire is bright', async ({ player, ui }) => {
  const { page } = ui;
  const { id } = await player.fight('tactics-drill');
  const SAMPLES = { integer: 1, decimal: 1, name: 'b', boolean: true };
  const sampleOf = (type) => Object.entries(EVENTS[type]).map(([field, kind]) => [field, SAMPLES[kind]]);
  const hit = { tick: 1, type: 'damage', unit: 0, source: 1, cause: 'b', channel: 'magic', health: 1 };
  let count;
  await page.addInitScript(() => {
    // oxlint-disable-next-line typescript/unbound-method -- The spy calls it with its own `this`.
    const { fillText } = CanvasRenderingContext2D.prototype;
    globalThis.numbers = new Map();
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const { width, actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } = this.measureText(text);
      if (/^10\d$/.test(text)) globalThis.numbers.set(text, [x - width / 2, y - up, x + width / 2, y + down]);
      fillText.call(this, text, x, y);
    };
  });
  const { time, canvas, feed } = await watch(ui, id, (log) => {
    log.events = [
      ...log.events.filter(({ type }) => type === 'spawn'),
      ...[5, 6, 7, 8].flatMap((x) =>
        [3, 4, 5].map((y) => ({ tick: 0, type: 'surface', x, y, surface: 'fire', magic: 'neutral' })),
      ),
      ...[100, 101, 102, 103, 104, 105].map((amount) => ({ ...hit, amount })),
      ...EVENT_TYPES.map((type) => ({ tick: 2, type, ...Object.fromEntries(sampleOf(type)) })),
    ];
    count = log.events.length;
  });

  await time.fill('6');
  const boxes = await page.evaluate(() => [...globalThis.numbers.values()]);
  const overlap = (a, b) => a !== b && a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
  expect(boxes).toHaveLength(6);
  expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);

  const [red, green, blue] = await canvas.evaluate((it) => [
    ...it.getContext('2d').getImageData(it.width / 2, it.height / 2, 1, 1).data,
  ]);
  expect([red > 240, green > 80, blue < 120]).toEqual([true, true, true]);

  await time.press('End');
  for (const text of ['now fights for Tactics Drill', 'opens', 'An explosion at (1, 1)', 'for 100 Magic'])
    await feed.getByText(text).waitFor();
  await page.getByLabel('Also moves').check();
  const rows = await feed.locator('.event-row > span').allInnerTexts();
  expect(rows).toHaveLength(count);
  expect(rows.filter((row) => !row || /undefined|NaN/.test(row))).toEqual([]);
});
