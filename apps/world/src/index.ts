export { addWorld, type NewWorld } from './maps/create.js';
export { WorldModule } from './world.module.js';
