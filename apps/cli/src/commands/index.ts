import type { Command } from 'commander';
import { audit } from './audit.js';
import { backup } from './backup.js';
import { balance } from './balance.js';
import { battle } from './battle.js';
import { content } from './content.js';
import { damage } from './damage.js';
import { formula } from './formula.js';
import { moveTables } from './move-tables.js';
import { newProject } from './new.js';
import { path } from './path.js';
import { play } from './play.js';
import { react } from './react.js';
import { release } from './release.js';
import { sdk } from './sdk.js';
import { start } from './start.js';
import { world } from './world.js';

/** Each command declares itself here, and imports what it runs only when it is called. */
export const commands: ((program: Command) => void)[] = [
  newProject,
  sdk,
  // Serving
  start,
  audit,
  backup,
  moveTables,
  // Battles
  battle,
  damage,
  react,
  play,
  balance,
  // Content
  content,
  formula,
  release,
  // The world
  path,
  world,
];
