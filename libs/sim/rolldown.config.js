// V8 looks an imported name up at each use, but folds one of the same module into the code. So the entry point that
// tsc wrote is replaced by the whole library as one module.
export default {
  input: 'libs/sim/src/index.ts',
  external: ['#formula', 'seedrandom'],
  output: { file: 'libs/sim/dist/index.js', sourcemap: true },
};
