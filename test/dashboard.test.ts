// The dashboard in real Chromium. The files of test/dashboard share one server and one browser, since each costs seconds to
// start. So a test makes its own data, assumes nothing of the others', and leaves the first release live.
import { basename } from 'node:path';
import { describe } from 'vitest';
// Fixtures that last for a whole file must be defined outside any describe block.
import { startEarly } from './support/dashboard.js';
import { isLongRun } from './support/long.js';

/** Only a long run has time for these. */
const LONG = new Set(['access', 'live', 'map', 'releases', 'support']);

startEarly();

for (const [path, load] of Object.entries(import.meta.glob('./dashboard/*.ts'))) {
  const name = basename(path, '.ts');
  if (isLongRun || !LONG.has(name))
    describe(name, { timeout: 180_000 }, async () => {
      await load();
    });
}
