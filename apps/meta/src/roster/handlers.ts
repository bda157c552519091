import type { Handler } from '../guild/handlers.js';
import { aiProfiles } from './ai-profiles.js';
import { lineups } from './lineups.js';
import { outfit } from './outfit.js';
import { relics } from './relics.js';
import { roster } from './roster.js';
import { stats } from './stats.js';

export const rosterHandlers: Handler[] = [...roster, ...relics, ...outfit, ...lineups, ...aiProfiles, ...stats];
