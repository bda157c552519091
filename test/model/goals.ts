// Quests, the login calendar and levels in the economy's model. `played` counts what the other commands have done.
import { add, held } from './commands.js';

const byId = (entries, id) => entries.find((entry) => entry.id === id);

export const GOAL_COMMANDS = {
  quest({ pack }, { holdings, played, taken }, n) {
    const { id, counterId, goal, prerequisiteIds, rewards } = byId(pack.quests, n % 2 ? 'to-market' : 'first-victory');
    return {
      call: ['quests.claim', { id }],
      allowed: held(played, counterId) >= goal && prerequisiteIds.every((other) => taken[other]) && !taken[id],
      apply: () => ((taken[id] = true), add(holdings, rewards)),
    };
  },

  login({ pack }, { holdings, taken, game }) {
    const [{ id, days }] = pack.loginCalendars;
    return {
      call: ['logins.claim', { id }],
      allowed: Date.now() >= held(taken, 'loginUntil'),
      async apply({ day }) {
        taken.loginUntil = Date.parse(byId((await game.call('logins.list')).calendars, id).resetsAt);
        add(holdings, days[day - 1].rewards);
      },
    };
  },

  level({ pack }, { holdings, played, taken }, n) {
    const { id, counterId, tiers } = pack.tracks.find(({ givesLevel }) => givesLevel);
    const tier = 1 + (n % 3);
    const { points, rewards } = tiers[tier - 1];
    return {
      call: ['tracks.claim', { id, tier }],
      allowed: held(played, counterId) >= points && !taken[tier],
      apply: () => ((taken[tier] = true), add(holdings, rewards)),
    };
  },
};
