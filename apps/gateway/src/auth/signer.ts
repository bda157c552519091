import { createHmac, timingSafeEqual } from 'node:crypto';
import { deriveKey } from '#platform';

/** Signs and verifies tokens with an HMAC. Each purpose has a key of its own. */
export class Signer {
  private readonly key: Buffer;

  constructor(secret: string, purpose: string) {
    this.key = deriveKey(secret, purpose);
  }

  hmac(text: string): string {
    return createHmac('sha256', this.key).update(text).digest('base64url');
  }

  /** Joins the fields with dots and signs them, so no field may contain a dot. */
  sign(...fields: (string | number)[]): string {
    const claims = fields.join('.');
    return `${claims}.${this.hmac(claims)}`;
  }

  /** Returns the fields, or undefined if the signature is wrong. */
  verify(token: string): string[] | undefined {
    const fields = token.split('.').slice(0, -1);
    const [given, real] = [Buffer.from(token), Buffer.from(this.sign(...fields))];
    return given.length === real.length && timingSafeEqual(given, real) ? fields : undefined;
  }
}
