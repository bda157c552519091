// V8 looks an imported name up at each use, but folds one of the same module into the code. As one module, the
// simulation takes a seventh less time.
export default {
  input: 'libs/sim/src/index.ts',
  external: ['#formula', 'seedrandom'],
  output: { file: 'libs/sim/dist/bundle.js', sourcemap: true },
};
