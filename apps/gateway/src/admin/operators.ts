import type { Router } from '#actors';
import { type Caller, CHECK_PASSWORD, OPERATORS, IDENTIFY } from '#platform';
import { type Operation, Problem } from '#protocol';
import { admin, reaches } from '#protocol/admin';
import { Signer } from '../auth/signer.js';

const PREFIX = 'gho_';

export interface SignedIn extends Caller {
  readonly credentialId: string;
}

/** Checks operators' tokens and roles, and takes their calls to the operators' actor. */
export class Operators {
  private readonly signer: Signer;

  constructor(
    secret: string,
    private readonly router: Router,
  ) {
    this.signer = new Signer(secret, 'operator tokens');
  }

  /** The signature is checked first, so that a forged token costs no call to the actor. */
  async authorize(token: string, { role: least = 'admin' }: Operation): Promise<SignedIn> {
    const credentialId = this.signer.verify(token)?.[0]?.slice(PREFIX.length);
    if (!credentialId) {
      throw new Problem('unauthenticated', "This is not an operator's token or an API key of this server.");
    }
    const caller = await this.router.call<Caller>(
      { ...OPERATORS, op: IDENTIFY, input: {}, sessionId: credentialId },
      true,
    );
    if (!reaches(caller.role, least))
      throw new Problem('forbidden', `This needs the role ${least}; yours is ${caller.role}.`);
    return { ...caller, credentialId };
  }

  async call(
    operation: Operation,
    input: unknown,
    caller: SignedIn | undefined,
    key: string | undefined,
  ): Promise<unknown> {
    const reads = operation.method === 'GET';
    const by = caller?.name ?? (await this.router.call<string>({ ...OPERATORS, op: CHECK_PASSWORD, input }, true));
    const repeatable = key !== undefined &&
      !reads && {
        idempotencyKey: `${by}:${key}`,
        // An HMAC rather than a plain hash, since the input may hold a password.
        fingerprint: this.signer.hmac(`input ${JSON.stringify(input)}`),
      };
    const call = { ...OPERATORS, op: operation.name, input, by, sessionId: caller?.credentialId, ...repeatable };
    const output = await this.router.call<{ id: string }>(call, reads);
    return operation === admin.signIn || operation === admin.createKey
      ? { ...output, token: this.signer.sign(PREFIX + output.id) }
      : output;
  }
}
