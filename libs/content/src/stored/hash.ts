import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import type { Pack } from '../kinds.js';
import { formatNumber, PACK_FORMAT } from './stored-pack.js';

// Its typings declare a default export that this CommonJS module does not have.
const canonicalize = createRequire(import.meta.url)('canonicalize') as (value: unknown) => string;

/**
 * Names a release. Layout, comments, file names, the order of keys and kinds without entries do not change it. The
 * format does, since upgrade steps give the same values another meaning.
 */
export function hashPack(pack: Pack): string {
  const used = Object.entries(pack).filter(([, part]) => !Array.isArray(part) || part.length > 0);
  const text = canonicalize({ format: formatNumber(PACK_FORMAT), ...Object.fromEntries(used) });
  return createHash('sha256').update(text).digest('hex');
}
