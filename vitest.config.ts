import { defineConfig } from 'vitest/config';

/** These use Guildhall as a studio does: built, and loaded by Node itself. */
const AS_BUILT = [
  '{plugins,examples}/*/test/**/*.test.ts',
  'libs/testing/test/**/*.test.ts',
  'test/{plugins,rules,studio}/**/*.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        // Libraries are tested from source; the command and the servers are tested as built.
        ssr: { resolve: { conditions: ['source', 'node'] } },
        test: {
          name: 'source',
          include: ['{apps,libs}/*/test/**/*.test.ts', 'test/**/*.test.ts'],
          exclude: ['**/node_modules/**', ...AS_BUILT],
        },
      },
      { extends: true, test: { name: 'built', include: AS_BUILT, server: { deps: { external: [/\/dist\//] } } } },
    ],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // The default is one second, which is also the pause of many a server's chore.
    expect: { poll: { timeout: 30_000 } },
    // One more than two cores can run, since tests spend a third of their time waiting for their servers.
    maxWorkers: 3,
    // Loading the libraries anew for each file would take a fifth of the run.
    isolate: false,
  },
});
