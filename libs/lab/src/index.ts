export { balancePage } from './page.js';
export { balanceReport } from './ratings.js';
export { type PastBattle, refight, type Refought, refightReport } from './refight.js';
export { type CompiledPack, compilePack } from './compiled-pack.js';
export { type Matchup, planSweep, sweep, type SweepPart } from './sweep.js';
export * from './workbench.js';
