// A plugin with timers, since the standard ones set few that come due within a run.
import { defineContract, z } from '#contract';
import { definePlugin } from '#plugins';

const ring = z.object({ id: z.string(), dueAt: z.number() });

export const alarmContract = defineContract({
  name: 'alarm',
  operations: {
    set: {
      summary: 'Set an alarm',
      method: 'POST',
      path: '/v1/alarms',
      input: z.strictObject({ id: z.string(), afterMs: z.int(), lazy: z.boolean() }),
      output: ring,
    },
  },
  events: { rang: ring },
});

export type Ring = z.output<typeof ring>;

export const alarm = definePlugin(alarmContract, {
  operations: {
    set(guild, { id, afterMs, lazy }) {
      const due = { id, dueAt: guild.now + afterMs };
      // A key would hide a timer that was set twice, so only a lazy one, which needs it, has one.
      guild.schedule('ring', due, due.dueAt, lazy ? { key: id, lazy } : undefined);
      return due;
    },
  },
  timers: {
    ring(guild, due: Ring) {
      guild.grant({ chimes: 1 }, 'alarm.rang', due.id);
      guild.emit('alarm.rang', due);
    },
  },
});
