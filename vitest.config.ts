import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Libraries are tested from source; the command and the servers are tested as built.
  ssr: { resolve: { conditions: ['source', 'node'] } },
  test: {
    include: ['{apps,libs,plugins,examples}/*/test/**/*.test.ts', 'test/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // The default is one second, which is also the pause of many a server's chore.
    expect: { poll: { timeout: 30_000 } },
    maxWorkers: 2,
    // Loading the libraries anew for each file would take a fifth of the run.
    isolate: false,
  },
});
