// Each cron job is a shared actor with one timer. Its tick sets the next, so a job that fails is parked and goes on.
import { Cron } from 'croner';
import type { ActorKind } from '#actors';
import type { Contract } from '#contract';
import { isInFuture } from '#platform';
import type { AnyHandler, Job } from '#server';
import { namedAddress } from '../shared-actors/addresses.js';
import type { SharedDraft, SharedReader, SharedState } from '../shared-actors/state.js';
import { Adapter } from './adapter.js';
import { EffectsContext } from './contexts/effects-context.js';
import type { Hooks } from './hooks.js';
import { JOB, type Scope, type Scopes, storedOps } from './scope.js';
import { type SharedHandler, storedKind } from './shared-kinds.js';

const jobsOf = ({ all }: Scopes) =>
  all.flatMap((scope) =>
    Object.entries(scope.plugin.jobs ?? {}).map(([name, job]) => ({
      scope,
      job,
      op: storedOps.job(scope.plugin, name),
    })),
  );

function handlersOf(
  scope: Scope,
  op: string,
  { cron, timeZone = 'UTC', skipMissed, run }: Job<Contract>,
): SharedHandler[] {
  const calendar = new Cron(cron, { timezone: timeZone });
  const schedule = `${cron} ${timeZone}`;
  const adapter = new Adapter<SharedReader, SharedDraft>({ context: (source) => new EffectsContext(scope, source) });

  function setTimer(draft: SharedDraft, after: number): void {
    const at = calendar.nextRun(new Date(after))?.getTime();
    draft.update({ slice: { version: 1, state: { schedule, after } } });
    draft.messages.push({ to: draft.address, op: `${op}.tick`, input: { at }, dueAt: at, key: 'tick', cancels: !at });
  }

  return [
    adapter.ownMessage(op, run as AnyHandler),
    {
      op: `${op}.tick`,
      command(draft, { at }: { at: number }) {
        draft.tell(draft.address, op, { at });
        setTimer(draft, skipMissed ? draft.now : at);
      },
    },
    {
      op: `${op}.start`,
      command(draft) {
        const last = draft.document.slice?.state;
        if (last?.schedule !== schedule || isInFuture(last.after as number, draft.now)) setTimer(draft, draft.now);
        return {};
      },
    },
  ];
}

/** Returns undefined for a game without jobs. */
export function jobKind(scopes: Scopes, hooks: Hooks): ActorKind<SharedState> | undefined {
  const handlers = jobsOf(scopes).flatMap(({ scope, op, job }) => handlersOf(scope, op, job));
  return handlers.length > 0 ? storedKind(scopes.kernel, hooks, JOB, handlers) : undefined;
}

/**
 * Returns the messages that set the timer of each new or changed job. They are idempotent, so every process may send
 * them.
 */
export const jobStarts = (scopes: Scopes) =>
  jobsOf(scopes).map(({ op }) => ({ to: namedAddress(JOB, op), op: `${op}.start`, input: {}, key: 'start' }));
