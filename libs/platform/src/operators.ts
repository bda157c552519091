// The calls from the gateway, which signs and checks operators' tokens, to the actor that keeps their accounts.
import type { OperatorRole } from '#protocol/admin';

/** A deployment has one actor for all of its operators. */
export const OPERATORS = { kind: 'operators', id: '00000000-0000-4000-8000-000000000000' } as const;

/** Held by a battle worker, which explains hits. */
export const EXPLAINER = { kind: 'explainer', id: '00000000-0000-4000-8000-000000000002' } as const;

/** Gives the `Caller` behind the call's `sessionId`, which is the id of a session or of an API key. */
export const IDENTIFY = 'admin.identify';
/** Checks a name and password, and gives the name. */
export const CHECK_PASSWORD = 'admin.checkPassword';

export interface Caller {
  /** For an API key, `key:NAME`. */
  readonly name: string;
  readonly role: OperatorRole;
}
