/** Every refusal, by its stable code: HTTP status and title. */
export const PROBLEMS = {
  malformed_request: [400, 'The request cannot be read'],
  invalid_input: [400, 'The input is not valid'],
  too_deeply_nested: [400, 'The JSON is nested too deeply'],
  offensive_text: [400, 'The text holds a word that is not allowed'],
  unauthenticated: [401, 'Sign in first'],
  token_expired: [401, 'The access token has expired'],
  session_ended: [401, 'The session has ended'],
  invalid_credentials: [401, 'The password or token is not accepted'],
  banned: [403, 'The guild is banned'],
  identity_suspended: [403, 'A password reset has suspended this way of signing in'],
  muted: [403, 'The guild is muted'],
  forbidden: [403, 'The caller may not do this'],
  not_your_march: [403, "The march is another guild's"],
  not_found: [404, 'There is no such thing'],
  request_timeout: [408, 'The request arrived too slowly'],
  retired: [409, 'The live release no longer defines this'],
  lineup_not_ready: [409, 'The lineup cannot fight'],
  insufficient_holdings: [409, 'The guild does not have enough'],
  holdings_full: [409, 'The guild can hold no more of this'],
  saves_full: [409, 'The guild has no room for this save'],
  no_room: [409, 'Every slot is taken'],
  in_use: [409, 'It is in use'],
  already_there: [409, 'This is already so'],
  not_offered: [409, 'This is not on offer'],
  sold_out: [409, 'The limit of this offer is reached'],
  daily_limit: [409, "Today's limit is reached"],
  locked: [409, 'This is not open yet'],
  no_opponent: [409, 'There is no such opponent'],
  name_taken: [409, 'The name is taken'],
  identity_taken: [409, 'This signs in to another guild'],
  last_identity: [409, 'This is the last way of signing in'],
  not_configured: [409, 'The server is not set up for this'],
  alliance_full: [409, 'The alliance is full'],
  already_claimed: [409, 'This has been claimed'],
  illegal_command: [409, 'The rules of the battle forbid this'],
  battle_voided: [409, 'The live battle was voided'],
  blocked_tile: [409, 'The tile cannot be entered or built on'],
  unreachable: [409, 'No open way leads there'],
  invalid_order: [409, 'The order does not suit its march or its target'],
  march_busy: [409, 'The march takes no orders now'],
  shielded: [409, 'The home is under a shield'],
  no_replay: [409, 'The battle has no replay'],
  would_strand: [409, 'Players own ids that this release lacks'],
  version_mismatch: [412, 'The stored version is another one'],
  too_large: [413, 'The request is too large'],
  idempotency_key_reused: [422, 'The idempotency key was used for another request'],
  rate_limited: [429, 'Too many requests'],
  too_many_pending: [429, 'Too much is already under way'],
  headers_too_large: [431, 'The headers are too large'],
  internal: [500, 'The server failed'],
  unavailable: [503, 'The server cannot answer now; nothing was changed'],
  outcome_unknown: [503, 'The request may or may not have been applied'],
} as const satisfies Record<string, readonly [number, string]>;

export type ProblemCode = keyof typeof PROBLEMS;

/** An RFC 9457 problem document. `problemDocument` describes each field. */
export type ProblemDocument = {
  type: string;
  title: string;
  status: number;
  code: ProblemCode;
  detail: string;
  check?: string | undefined;
  retryAfterSeconds?: number | undefined;
  reason?: string | undefined;
  until?: string | null | undefined;
};

/** A refusal that the caller is meant to see. Anything else that is thrown is a fault of the server. */
export class Problem extends Error {
  readonly status: number;
  private readonly title: string;

  /** `kind` gives the status and the title of a code that a plugin's contract declares. */
  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly retryAfterSeconds = 1,
    readonly particulars?: Pick<ProblemDocument, 'reason' | 'until' | 'check'>,
    kind: readonly [status: number, title: string] | undefined = PROBLEMS[code],
  ) {
    super(detail);
    if (!kind)
      throw new TypeError(`"${code}" is no problem code. Declare it in the contract, and use contract.problem.`);
    [this.status, this.title] = kind;
  }

  static from(document: Omit<ProblemDocument, 'type' | 'code'> & { code: string }): Problem {
    const { code, detail, retryAfterSeconds, reason, until, check, status, title } = document;
    return new Problem(code as ProblemCode, detail, retryAfterSeconds, { reason, until, check }, [status, title]);
  }

  toJSON(): ProblemDocument {
    const { code, status, title, message, retryAfterSeconds } = this;
    const document = { type: `urn:guildhall:problem:${code}`, title, status, code, detail: message };
    return status === 429 || status === 503 ? { ...document, retryAfterSeconds } : { ...document, ...this.particulars };
  }
}
