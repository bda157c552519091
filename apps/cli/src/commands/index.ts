import type { Command } from 'commander';
import { content } from './content.js';
import { formula } from './formula.js';

/** Each command declares itself here, and imports what it runs only when it is called. */
export const commands: ((program: Command) => void)[] = [
  // Serving
  // Battles
  // Formulas
  formula,
  // Content
  content,
];
