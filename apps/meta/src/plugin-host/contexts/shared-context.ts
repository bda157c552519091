import type { SharedActor } from '#server';
import type { StoredSlice } from '../../drafts/book-draft.js';
import type { SharedDraft, SharedReader } from '../../shared-actors/state.js';
import type { Scope } from '../scope.js';
import { ActorContext } from './actor-context.js';

/** A shared actor, as a plugin's handlers are given it. `#server` describes each member. */
export class SharedContext extends ActorContext<SharedReader, SharedDraft> {
  constructor(
    scope: Scope,
    source: SharedReader,
    private readonly definition: SharedActor,
  ) {
    super(scope, source);
  }

  protected get slice() {
    return this.scope.scopes.sliceOf(this.definition.kind);
  }

  protected get stored() {
    return this.source.state.document.slice;
  }

  protected get timers() {
    return this.definition.timers;
  }

  get cache() {
    return this.source.state.cache;
  }

  setCache(changes: object): void {
    this.draft.remember({ cache: { ...(this.cache as object), ...changes } });
  }

  protected storeSlice(slice: StoredSlice): void {
    this.draft.update({ slice });
  }
}
