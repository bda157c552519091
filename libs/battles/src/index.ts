// What meta, the world and the battle workers must agree on about a battle.
// Every battle thread loads this, so nothing here may import Nest, Prisma or zod.
export * from './messages.js';
export * from './replays.js';
export * from './settle.js';
export * from './wake.js';
