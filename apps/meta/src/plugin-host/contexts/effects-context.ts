import { randomUUID } from 'node:crypto';
import { validate as isUuid } from 'uuid';
import { TASK, type Write } from '#actors';
import { type ActorRef, type MessageRef, own } from '#server';
import type { AuditDetails } from '../../drafts/audit-log.js';
import { Draft } from '../../drafts/draft.js';
import { EVERY_BOARD } from '../../rankings/changes.js';
import { boardOf } from '../../rankings/rankings.js';
import { BLANK, writeSharedActor } from '../../shared-actors/state.js';
import { storedOps } from '../scope.js';
import { requireStorable } from '../state-slice.js';
import type { Source } from './base-context.js';
import { ServerContext } from './server-context.js';

function requireId(id: string): string {
  if (isUuid(id)) return id;
  throw new Error(`The id of a ranking's entry is a UUID, unlike "${id}".`);
}

/** What any command of a plugin can do. `#server` describes each member. */
export class EffectsContext<
  From extends Source = Source,
  OwnDraft extends Draft<unknown> = Draft<unknown>,
> extends ServerContext<From> {
  /** Returns the command's draft. Throws outside a command, and after the command has returned. */
  protected get draft(): OwnDraft {
    const { source } = this;
    if (!(source instanceof Draft))
      throw new Error('A GET, a lookup, a flow or a guard cannot change anything by itself.');
    if (source.isClosed) throw new Error('This command has ended. To wait for something first, use "withLookup".');
    return source as Draft<unknown> as OwnDraft;
  }

  emit(event: string, data: unknown): void {
    this.draft.emitAny(event, this.declared('events', event, data));
  }

  send(message: MessageRef, id: string, input: unknown, options?: object): void {
    if (options) throw new Error('Only a guild or a shared actor has goods to send.');
    this.draft.messages.push(this.envelope(message, id, input));
  }

  enqueue(task: string, input: unknown): void {
    const { draft } = this;
    const { plugin, kernel } = this.scope;
    if (!own(plugin.tasks ?? {}, task)) throw new Error(`The plugin "${plugin.name}" has no task "${task}".`);
    requireStorable(input, `The input of the task "${task}"`);
    draft.tell({ kind: TASK, id: draft.id }, storedOps.task(plugin, task), input);
    draft.afterCommit(() => kernel.wakeTasks());
  }

  create({ kind }: ActorRef, state: object): string {
    const id = randomUUID();
    const { scopes } = this.scope;
    if (scopes.addressOf(kind, id).id !== id)
      throw new Error(`"create" needs the actor "${kind}" to have generated ids.`);
    const document = { ...BLANK, version: 1, slice: scopes.sliceOf(kind).merge(undefined, state) };
    this.write(writeSharedActor({ id, kind, name: id, document }));
    return id;
  }

  write(...writes: Write[]): void {
    this.draft.writes.push(...writes);
  }

  rerank(source: { name: string }, board: string, id: string): void {
    this.scope.kernel.rankings.note(this.draft, boardOf(source, board), requireId(id));
  }

  rerankEverywhere(id: string): void {
    this.scope.kernel.rankings.note(this.draft, EVERY_BOARD, requireId(id));
  }

  afterCommit(hook: () => unknown): void {
    this.draft.afterCommit(hook);
  }

  audit({ target, details }: AuditDetails): void {
    if (this.operator === undefined) throw new Error("Only an operator's change has an entry in the audit log.");
    this.draft.audit({ target, details });
  }
}
