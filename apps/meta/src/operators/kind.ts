// The actor that answers operators. It keeps their accounts, and passes a call that names a guild on to that guild.
import { type ActorKind, handlerTables } from '#actors';
import { OPERATORS } from '#platform';
import type { Database } from '#store';
import type { EventBus } from '../drafts/draft.js';
import type { Releases } from '../releases/releases.js';
import { type Handler, OperatorDraft, type OperatorReader } from './context.js';
import { callerOf, loadStaff, type Staff } from './staff-state.js';

/**
 * Commands of one area, such as `admin.releases`, share a lookup queue and so run in order. Password changes share that
 * of the staff's accounts.
 */
const areaOf = (op: string) => op.replace('admin.auth.', 'admin.staff.').replace(/\.\w+$/, '');

export const operatorsKind = (
  database: Database,
  releases: Releases,
  events: EventBus,
  handlers: readonly Handler[],
): ActorKind<Staff> => ({
  name: OPERATORS.kind,
  load: () => loadStaff(database),
  admit(staff, { sessionId }) {
    if (sessionId !== undefined) callerOf(staff, sessionId);
  },
  ...handlerTables<Staff, OperatorReader, OperatorDraft>(
    {
      reader: (staff, context) => ({
        staff,
        now: context.now,
        call: context.call!,
        context,
        release: releases.shared(context.now),
      }),
      decide: (staff, context, command) =>
        new OperatorDraft(staff, context, releases.shared(context.now), events).decide(command),
    },
    // Every operator request asks this actor who is calling, so no lookup may run in its mailbox.
    handlers.map((handler) => ({ ...handler, lookupQueue: areaOf(handler.op) })),
  ),
});
