export * from './allowance.js';
export * from './earned.js';
export * from './overlay-calendar.js';
export * from './removed-entries.js';
export * from './stored-period.js';
export * from './tally.js';
