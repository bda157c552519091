import type { Operation } from '../operation.js';
import * as accounts from './accounts.js';
import * as battles from './battles.js';
import * as lab from './lab.js';
import * as messages from './messages.js';
import * as overlays from './overlays.js';
import * as players from './players.js';
import * as releases from './releases.js';
import * as staff from './staff.js';
import * as support from './support.js';

/** What operators can ask, over REST alone. */
export const admin = {
  ...staff,
  ...players,
  ...support,
  ...accounts,
  ...battles,
  ...messages,
  ...releases,
  ...overlays,
  ...lab,
};
export const adminOperations: readonly Operation[] = Object.values(admin);

export type { BalanceReport, RefightReport } from './lab.js';
export { describeStranded, OPERATOR_ROLES, type OperatorRole, reaches, type Stranded } from './values.js';
