import { type Call, type Context, type Handler as ActorHandler, handlersFor } from '#actors';
import { OPERATORS } from '#platform';
import { Draft, type EventBus } from '../drafts/draft.js';
import type { Release } from '../releases/release.js';
import { type Staff, staffWrites } from './staff-state.js';

/** What a query or a lookup of the operators' actor may look at. A draft will do as well. */
export interface OperatorReader {
  readonly staff: Staff;
  readonly now: number;
  readonly call: Call;
  readonly context: Context;
  readonly release: Release;
}

/** Every change that an operator makes is audited, so its handler need only add the details. */
export class OperatorDraft extends Draft<Staff> implements OperatorReader {
  constructor(staff: Staff, context: Context, release: Release, events: EventBus) {
    super(OPERATORS.kind, staff, context, release, events);
    this.audit();
  }

  get staff(): Staff {
    return this.state;
  }

  get call(): Call {
    return this.context.call!;
  }

  protected override finish(): void {
    if (this.state !== this.base) this.writes.push(...staffWrites(this.base, this.state));
  }
}

export type Handler = ActorHandler<OperatorReader, OperatorDraft>;

export const { query, flow, command, commandWithLookup, message } = handlersFor<OperatorReader, OperatorDraft>();
