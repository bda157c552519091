import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../../test/support/browser.js';
import { json } from '../../../test/support/command.js';
import { starterWith } from '../../../test/support/operator.js';

const NAME = '</script><!--<script>alert(1)</script>';

test('--html writes one page that plays a battle and explains its hits, with no request', async () => {
  const directory = starterWith({
    'relics/club.yaml': `{ id: club, name: '${NAME}', attributes: { attack_damage: 400 } }`,
    'duel.yaml': 'teams: [{ units: [{ relicId: club }] }, { units: [{ relicId: rusty-sword }] }]',
  });
  const [battle, file] = [join(directory, 'duel.yaml'), join(directory, 'duel.html')];
  const { hash } = await json('battle', battle, '--content', directory, '--html', file);

  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  const mishaps = [];
  page.on('pageerror', (error) => mishaps.push(error));
  page.on('dialog', (dialog) => mishaps.push(dialog.message()));
  page.on('console', (line) => line.type() === 'error' && mishaps.push(line.text()));
  page.on('request', (request) => request.isNavigationRequest() || mishaps.push(request.url()));
  await page.goto(pathToFileURL(file).href);

  await page.getByText(`Seed 1 · hash ${hash}`).waitFor();
  await page.getByRole('region', { name: 'Report' }).getByText(NAME).waitFor();
  await page.getByRole('slider', { name: 'Time' }).press('End');
  await page
    .getByRole('button', { name: `${NAME} hits` })
    .first()
    .click();
  await page.getByRole('dialog').getByText('400 Physical').first().waitFor();
  expect(mishaps).toEqual([]);
});
