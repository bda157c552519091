import { z } from '#contract';
import { type Actor, defineActor, type Frozen, NEVER, Problem, timeOrNull } from '#server';
import { accessContract } from './contract.js';

const state = z.object({
  message: z.string().default(''),
  startsAt: z.number().default(0),
  endsAt: z.number().default(0),
  allowedGuildIds: z.array(z.string()).default([]),
  /** Counts its changes, so that a slow read cannot put back an older one. */
  revision: z.int().default(0),
});

type Maintenance = Frozen<z.output<typeof state>>;

/** The id of the one actor that holds it. */
export const GAME = 'game';

/** Each process's copy, which every call of a player is checked against. */
export class MaintenanceCache {
  current: Maintenance = state.parse({});

  adopt(maintenance: Maintenance | undefined): void {
    if (maintenance && maintenance.revision > this.current.revision) this.current = maintenance;
  }
}

export const viewOf = ({ message, startsAt, endsAt }: Maintenance, now: number) =>
  endsAt > now ? { message, startsAt: new Date(startsAt).toISOString(), endsAt: timeOrNull(endsAt) } : null;

const forOperators = ({ state, now }: { state: Maintenance; now: number }) => ({
  maintenance: viewOf(state, now),
  allowedGuildIds: state.endsAt > now ? [...state.allowedGuildIds] : [],
});

function change(actor: Actor<typeof accessContract, z.output<typeof state>>, changes: Partial<Maintenance>) {
  actor.set({ ...changes, revision: actor.state.revision + 1 });
  const [cache, changed] = [actor.inject(MaintenanceCache), actor.state];
  actor.afterCommit(() => cache.adopt(changed));
  actor.notify('everyone', 'access.changed', { maintenance: viewOf(changed, actor.now) });
  return forOperators(actor);
}

export const maintenanceActor = defineActor(accessContract, {
  kind: 'maintenance',
  state,
  idOf: () => GAME,
  operations: {
    getMaintenance: forOperators,

    setMaintenance(actor, { message, allowedGuildIds, ...times }) {
      const startsAt = times.startsAt ? Date.parse(times.startsAt) : actor.now;
      const endsAt = times.endsAt ? Date.parse(times.endsAt) : NEVER;
      if (endsAt <= Math.max(startsAt, actor.now))
        throw new Problem('invalid_input', 'endsAt: It must be in the future, and after the start.');
      return change(actor, { message, allowedGuildIds, startsAt, endsAt });
    },

    endMaintenance(actor) {
      if (actor.state.endsAt <= actor.now)
        throw new Problem('already_there', 'No maintenance is under way or planned.');
      return change(actor, { endsAt: 0 });
    },
  },
});
