import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { SHORT_LIVED_FLAGS } from './bench/src/short-lived.js';
import { isLongRun } from './test/support/long.js';

/** These use Guildhall as a studio does: built, and loaded by Node itself. */
const AS_BUILT = [
  '{plugins,examples}/*/test/**/*.test.ts',
  '{apps/cli,libs/bots,libs/testing}/test/**/*.test.ts',
  'libs/client/test/client.test.ts',
  'test/**/*.test.ts',
];
const LOADED_BY_NODE = { deps: { external: [/\/dist\//] } };

/** These follow the tutorials step by step. `npm run test:tutorials` runs them, and so does CI. */
const TUTORIALS = ['test/tutorials.test.ts', 'test/studio/guide.test.ts'];

/** Each starts several servers or a browser. */
const LONG = [
  'plugins/{analytics,purchases,quests}/test/crash.test.ts',
  'examples/auction/test/changes.test.ts',
  'libs/bots/test/world.test.ts',
  'plugins/leaderboards/test/cluster.test.ts',
  'test/{backup,clock-jump,dashboard-forms,gateway-crash,hosted,own-content,release-command}.test.ts',
  'test/plugins/{auction/crash,dashboard,midnight}.test.ts',
];
const SKIPPED = ['**/node_modules/**', ...(isLongRun ? [] : LONG)];

/** These take longest, so they would leave a core idle if they began last. */
const SLOWEST =
  /\/test\/(contract\/|dashboard\.|play\.|stored-data\/|rules\/routes\.|studio\/csharp\.|data-folder\.|hosted\.)/;

class SlowestFirst extends BaseSequencer {
  async sort(files) {
    const isSlow = ({ moduleId }) => Number(SLOWEST.test(moduleId));
    // A worker that changes its project starts anew, and loads everything again.
    const byProject = (a, b) => a.project.name.localeCompare(b.project.name);
    return (await super.sort(files)).sort((a, b) => byProject(a, b) || isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        // Libraries are tested from source; the command and the servers are tested as built.
        ssr: { resolve: { conditions: ['source', 'node'] } },
        test: {
          name: 'source',
          include: ['{apps,libs}/*/test/**/*.test.ts'],
          exclude: [...SKIPPED, ...AS_BUILT],
        },
      },
      {
        extends: true,
        test: { name: 'built', include: AS_BUILT, exclude: [...SKIPPED, ...TUTORIALS], server: LOADED_BY_NODE },
      },
      { extends: true, test: { name: 'tutorials', include: TUTORIALS, server: LOADED_BY_NODE } },
    ],
    sequence: { sequencer: SlowestFirst },
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // The default is one second, which is also the pause of many a server's chore.
    expect: { poll: { timeout: 30_000 } },
    // One more than two cores can run, since tests spend a third of their time waiting for their servers.
    maxWorkers: 3,
    execArgv: SHORT_LIVED_FLAGS,
    // Loading the libraries anew for each file would take a fifth of the run.
    isolate: false,
  },
});
