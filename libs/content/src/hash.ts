import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import type { Pack } from './kinds.js';

// Its typings declare a default export that this CommonJS module does not have.
const canonicalize = createRequire(import.meta.url)('canonicalize') as (value: unknown) => string;

/** Names a release. Layout, comments, file names and the order of keys do not change it. */
export const hashPack = (pack: Pack): string => createHash('sha256').update(canonicalize(pack)).digest('hex');
