/**
 * Node's flags for a process of a test or a quick benchmark, which ends before most of V8's background work could repay
 * its CPU time. With the larger budget, V8 still optimises hot loops. Later versions of Node refuse that flag.
 */
export const SHORT_LIVED_FLAGS = [
  '--single-threaded-gc',
  '--min-semi-space-size=16',
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=1500000'] : []),
];
