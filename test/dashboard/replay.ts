import { vi } from 'vitest';
import { test } from '../support/dashboard.js';

test.for(['training-yard', 'tactics-drill'])(
  'a replay of %s plays, scrubs and explains a hit',
  async (encounterId, { player, ui: { page, button, sees } }) => {
    const { id } = await player.fight(encounterId);
    await page.goto(`/admin/battles/${id}`);
    const picture = () =>
      page
        .locator('canvas')
        .last()
        .evaluate((canvas) => canvas.toDataURL());
    const time = page.getByRole('slider', { name: 'Time' });
    await time.fill('300');
    await page.getByTitle('Explain this hit').first().waitFor();
    const before = await picture();
    await page.getByText('0.25×').click();
    await button('Play').click();
    await vi.waitUntil(async () => (await time.inputValue()) > 303 && (await picture()) !== before, 20_000);

    await button('Pause').click();
    // A plain attack, since reflected damage has no stages.
    await page
      .getByTitle('Explain this hit')
      .filter({ hasText: / hits .* for [\d.]+$/ })
      .first()
      .click();
    await sees('armor', page.getByRole('dialog'));
    await page.keyboard.press('Escape');
    await time.fill(await time.getAttribute('max'));
    await page.getByRole('region', { name: 'Events' }).getByText('falls').first().waitFor();
    await sees('Iron Pike', page.getByRole('region', { name: 'Report' }));
  },
);
