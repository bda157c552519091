import { hkdfSync } from 'node:crypto';

/** A key of its own for each use of the deployment's secret, so that no use can forge for another. */
export const deriveKey = (secret: string, purpose: string): Buffer =>
  Buffer.from(hkdfSync('sha256', secret, 'guildhall', purpose, 32));
