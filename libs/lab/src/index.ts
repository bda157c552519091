export { balancePage } from './page.js';
export { balanceReport } from './ratings.js';
export { type PastBattle, refight, type Refought, refightReport } from './refight.js';
export { type Edition, editionOf } from './edition.js';
export { type ScenarioResult, scenarioRunner, stoppingAfter } from './scenarios/run.js';
export { readTestedPack, UPLOAD_SCENARIO_SECONDS } from './scenarios/upload.js';
export { seedOfRound } from './seeds.js';
export { type Matchup, planSweep, sweep, type SweepPart } from './sweep.js';
