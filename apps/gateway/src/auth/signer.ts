import { createHmac, timingSafeEqual } from 'node:crypto';
import { deriveKey } from '#platform';

/** Proves that the server wrote something, for one purpose. */
export class Signer {
  private readonly key: Buffer;

  constructor(secret: string, purpose: string) {
    this.key = deriveKey(secret, purpose);
  }

  hmac(text: string): string {
    return createHmac('sha256', this.key).update(text).digest('base64url');
  }

  /** No field may hold a full stop. */
  sign(...fields: (string | number)[]): string {
    const claims = fields.join('.');
    return `${claims}.${this.hmac(claims)}`;
  }

  /** Gives the fields, or nothing if the token is not one of this seal's. */
  verify(token: string): string[] | undefined {
    const fields = token.split('.').slice(0, -1);
    const [given, real] = [Buffer.from(token), Buffer.from(this.sign(...fields))];
    return given.length === real.length && timingSafeEqual(given, real) ? fields : undefined;
  }
}
