// The actor that answers operators. It keeps their accounts, and every change that it makes is audited.
import type { ActorKind, Call, Command, Context, Decision, Read } from '#actors';
import { DESK } from '#platform';
import type { InputOf, Operation, OutputOf } from '#protocol';
import type { Database } from '#store';
import { type Deed, audited } from './audit-log.js';
import { callerOf, loadStaff, type Staff } from './staff-state.js';

export interface Visit {
  readonly staff: Staff;
  readonly now: number;
  readonly call: Call;
}

export interface Handler {
  readonly op: string;
  readonly read?: Read<Staff>;
  readonly lookup?: Read<Staff> | undefined;
  readonly command?: Command<Staff>;
}

type Change<Reply> = Decision<Staff, Reply> & Deed;
type Step<Input, Result> = (input: Input, visit: Visit) => Result;

const visiting =
  <Input>(step: Step<Input, unknown>): Read<Staff> =>
  (staff, input, { now, call }: Context) =>
    step(input, { staff, now, call: call! });

export const answer = <Input>(op: string, step: Step<Input, unknown>): Handler => ({ op, read: visiting(step) });

export const read = <O extends Operation>({ name }: O, step: Step<InputOf<O>, OutputOf<O> | Promise<OutputOf<O>>>) =>
  answer(name, step);

/** A change that reads the database first. */
export const informed = <O extends Operation, Found>(
  { name }: O,
  lookup: Step<InputOf<O>, Promise<Found>> | undefined,
  rule: (input: InputOf<O>, visit: Visit, found: Found) => Change<OutputOf<O>>,
): Handler => ({
  op: name,
  lookup: lookup && visiting(lookup),
  command(staff, input, { now, call, found }) {
    const change = rule(input, { staff, now, call: call! }, found as Found);
    return { ...change, writes: [...(change.writes ?? []), audited(call!, change)] };
  },
});

export const change = <O extends Operation>(operation: O, rule: Step<InputOf<O>, Change<OutputOf<O>>>) =>
  informed(operation, undefined, rule);

/** Changes in one area, such as `admin.releases`, see each other. Passwords belong with the staff's accounts. */
const areaOf = (op: string) => op.replace('admin.auth.', 'admin.staff.').replace(/\.\w+$/, '');

export function deskKind(database: Database, handlers: readonly Handler[]): ActorKind<Staff> {
  const table = <Field extends 'read' | 'lookup' | 'command'>(field: Field) =>
    Object.fromEntries(handlers.flatMap((handler) => (handler[field] ? [[handler.op, handler[field]]] : [])));
  return {
    name: DESK.kind,
    load: () => loadStaff(database),
    admit(staff, { sessionId }) {
      if (sessionId !== undefined) callerOf(staff, sessionId);
    },
    reads: table('read'),
    lookups: table('lookup'),
    commands: table('command'),
    // Every operator request asks this actor who is calling, so no lookup may run in its mailbox.
    lookupQueues: Object.fromEntries(handlers.flatMap(({ op, lookup }) => (lookup ? [[op, areaOf(op)]] : []))),
  };
}
