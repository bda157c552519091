// What meta, the world and the battle workers must agree on about a battle.
export * from './messages.js';
export * from './replays.js';
export * from './settle.js';
export * from './wake.js';
