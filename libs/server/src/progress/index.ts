export * from './allowance.js';
export * from './earned.js';
export * from './forgetting.js';
export * from './kept-period.js';
export * from './overlay-calendar.js';
export * from './tally.js';
