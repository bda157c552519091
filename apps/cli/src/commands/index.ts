import type { Command } from 'commander';
import { battle } from './battle.js';
import { content } from './content.js';
import { damage } from './damage.js';
import { formula } from './formula.js';

/** Each command declares itself here, and imports what it runs only when it is called. */
export const commands: ((program: Command) => void)[] = [
  // Serving
  // Battles
  battle,
  damage,
  // Formulas
  formula,
  // Content
  content,
];
