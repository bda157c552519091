import { hkdfSync } from 'node:crypto';

/**
 * Derives a separate key for each use of the deployment's secret, so that a token for one use is not valid for another.
 */
export const deriveKey = (secret: string, purpose: string): Buffer =>
  Buffer.from(hkdfSync('sha256', secret, 'guildhall', purpose, 32));
