// The dashboard in Chromium: its pages over a large database, and its map over a crowded world.
import { ok } from 'node:assert';
import type { Page } from 'playwright-core';
import { openDashboard } from '../ops/operator.js';
import { quick } from '../quick.js';
import { populated } from '../scale/populate.js';
import { report } from '../servers/compare.js';
import { cpuMicros } from '../servers/cpu.js';
import { oneProcess, serverSuite } from '../servers/deployments.js';
import { crowd } from '../world/crowd.js';
import { packWith } from '../world/setup.js';

const [GUILDS, BATTLES_EACH, SETTLERS, SIDE, FRAMES] = quick ? [200, 2, 10, 128, 3] : [100_000, 10, 10_000, 1500, 300];

async function frameCost(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busySeconds = async () =>
    (await devTools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')!.value;
  const [before, start] = [await busySeconds(), performance.now()];
  await page.evaluate(
    `(async () => { for (let n = 0; n < ${FRAMES}; n++) await new Promise(requestAnimationFrame); })()`,
  );
  const cost = {
    'frames/s': Math.round((FRAMES * 1000) / (performance.now() - start)),
    'CPU ms a frame': Number(((((await busySeconds()) - before) * 1000) / FRAMES).toFixed(1)),
  };
  await devTools.detach();
  return cost;
}

await serverSuite(async () => {
  const deployment = await oneProcess(['--content', await packWith({ side: SIDE })]);
  const { database, battleId } = await populated(deployment, GUILDS, BATTLES_EACH);
  const page = await openDashboard(deployment);
  const { guildId, allianceId } = await database.membership.findFirstOrThrow({ skip: GUILDS / 2 });
  const pages = {
    players: 'players',
    search: 'players?search=band+1',
    player: `players/${guildId}`,
    ledger: `players/${guildId}?tab=Ledger`,
    "a player's battles": `players/${guildId}?tab=Battles`,
    alliances: 'alliances',
    alliance: `alliances/${allianceId}`,
    battles: 'battles',
    replay: `battles/${battleId}`,
    queues: 'queues',
  };
  const rows: Record<string, object> = {};
  for (const [name, path] of Object.entries(pages)) {
    const [before, start] = [cpuMicros(deployment.pids), performance.now()];
    await page.goto(`${deployment.origin}/admin/${path}`);
    await page.locator('tbody tr').first().waitFor();
    const ms = Math.round(performance.now() - start);
    const calls = await page.evaluate<number[]>(
      "performance.getEntriesByType('resource').filter(({ name }) => name.includes('/v1/')).map(({ duration }) => duration)",
    );
    const postgres = (cpuMicros(deployment.pids).postgres! - before.postgres!) / 1000;
    rows[name] = {
      'full load ms': ms,
      'slowest call ms': Math.round(Math.max(...calls)),
      'PostgreSQL CPU ms': postgres,
    };
  }
  report(`Pages with ${GUILDS} guilds and ${GUILDS * BATTLES_EACH} battles stored`, rows);

  await page.goto(`${deployment.origin}/admin/${pages.replay}`);
  await page.getByRole('button', { name: 'Pause' }).waitFor();
  report('A replay as it plays', { 'the whole page': await frameCost(page) });

  await crowd(deployment.origin, SETTLERS);
  await page.goto(`${deployment.origin}/admin/world`);
  const census = page.getByRole('region', { name: 'Now' }).filter({ hasText: /Marches[1-9]/ });
  const marches = Number(/Marches([\d,]+)/.exec((await census.textContent()) ?? '')?.[1]?.replaceAll(',', ''));
  ok(marches > SETTLERS, `Only ${marches} marches are on the map.`);
  const views: Record<string, object> = {};
  for (const zoom of [1, 4, 16, 64]) {
    views[`zoom ${zoom}×`] = await frameCost(page);
    await page.getByRole('button', { name: 'Zoom in' }).dblclick();
  }
  report(`The map with ${marches} marches (60 frames a second allow 16.7 ms each)`, views);
});
