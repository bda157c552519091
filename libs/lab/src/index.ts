export { balancePage } from './page.js';
export { balanceReport } from './ratings.js';
export type { PastBattle } from './refight/past-battle.js';
export { refight } from './refight/refight.js';
export { type Refought, refightReport } from './refight/report.js';
export { type CompiledPack, compilePack } from './compiled-pack.js';
export { fighters, type Matchup, planSweep, sweep, type SweepPart } from './sweep.js';
export * from './workbench.js';
