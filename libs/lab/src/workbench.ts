// What a designer's commands use. It is apart from the index so that they start without loading the protocol.
export { describeExplanation } from './explain/describe.js';
export { explainBattle, type Explanation } from './explain/explain.js';
export { explainHits, legendOf } from './replay.js';
export { type ReplayFile, replayFileOf } from './replay-file.js';
export { type ScenarioResult, scenarioRunner, stoppingAfter } from './scenarios/run.js';
export { readTestedPack, UPLOAD_SCENARIO_SECONDS } from './scenarios/upload.js';
export { seedOfRound } from './seeds.js';
