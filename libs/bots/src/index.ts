export { behavioursOf } from './behaviours/index.js';
export type { Behaviour, Bot } from './bot.js';
export { type PlayOptions, Population, type PopulationOptions } from './population.js';
export { Dice } from './dice.js';
export { verify } from './verify.js';
