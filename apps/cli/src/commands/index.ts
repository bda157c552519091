import type { Command } from 'commander';

/** Each command declares itself here, and imports what it runs only when it is called. */
export const commands: ((program: Command) => void)[] = [
  // Serving
  // Battles
  // Formulas
  // Content
];
