export { BattleWorkerModule } from './battle-worker.module.js';
