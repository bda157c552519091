import { deepStrictEqual, equal } from 'node:assert';
import type { Bot } from '#bots';
import { isProblem } from '#client';
import { balanceOf, currencies, eventsOf, type Feature } from './feature.js';

const STEPS = Array.from({ length: 30 }, (_, index) => index + 1);
const TRACK_ID = 'ladder';
/** The other bots buy nothing in a store, so these quests and tiers stay locked for them. */
const GOAL = { counterId: 'trinkets-bought', requires: 'purchases > 0' };

/** Two devices claim at the same moment, each under a key of its own. Notes what each was told that it got. */
async function claimTwice(bot: Bot, topic: string, claim: () => Promise<{ rewards: object }>): Promise<void> {
  const tryClaim = () =>
    claim().then(
      ({ rewards }) => bot.notes(topic)?.push(rewards),
      (error: unknown) => (isProblem(error) && error.status === 409) || Promise.reject(error),
    );
  await Promise.all([tryClaim(), tryClaim()]);
}

async function progressOf(bot: Bot) {
  const quests = (await bot.call('quests.list')).quests.filter(({ id }) => id.startsWith('collector-'));
  const track = (await bot.call('tracks.list')).tracks.find(({ id }) => id === TRACK_ID);
  const tiers = track?.tiers.map(({ free }) => free?.status) ?? [];
  return { quests, tiers };
}

/** Buying in the sale finishes one quest after another, and now and then reaches a tier. */
export function claims(): Feature {
  const counts = { quests: 0, tiers: 0 };
  return {
    promise: 'Each claim was paid once',
    content: {
      'currencies/claims.yaml': currencies('medals', 'ribbons'),
      'counters/claims.yaml': { id: GOAL.counterId, on: 'shop.purchased', amount: 'event.rewards.trinkets' },
      'quests/claims.yaml': STEPS.map((step) => ({
        id: `collector-${step}`,
        name: `Collector ${step}`,
        ...GOAL,
        goal: step,
        rewards: { medals: 1 },
      })),
      'tracks/claims.yaml': {
        id: TRACK_ID,
        name: 'Ladder',
        ...GOAL,
        tiers: STEPS.map((step) => ({ points: 5 * step - 4, rewards: { ribbons: 1 } })),
      },
    },
    counts,

    async play(bot) {
      const { quests, tiers } = await progressOf(bot);
      const quest = quests.find(({ claimed, progress, goal }) => !claimed && progress >= goal);
      if (quest) {
        await claimTwice(bot, 'quests', () => bot.call('quests.claim', { id: quest.id }));
        counts.quests++;
      }
      const tier = tiers.indexOf('claimable') + 1;
      if (tier > 0) {
        await claimTwice(bot, 'tiers', () => bot.call('tracks.claim', { id: TRACK_ID, tier }));
        counts.tiers++;
      }
    },

    async check({ bots, events }) {
      const total = { quests: 0, tiers: 0 };
      for (const bot of bots) {
        const progress = await progressOf(bot);
        const quests = progress.quests.filter(({ claimed }) => claimed).map(() => ({ medals: 1 }));
        const tiers = progress.tiers.filter((status) => status === 'claimed').map(() => ({ ribbons: 1 }));
        deepStrictEqual({ quests: bot.notes('quests'), tiers: bot.notes('tiers') }, { quests, tiers });
        deepStrictEqual(
          { medals: await balanceOf(bot, 'medals'), ribbons: await balanceOf(bot, 'ribbons') },
          { medals: quests.length, ribbons: tiers.length },
        );
        equal(eventsOf(events, bot, 'quest.claimed').length, quests.length);
        total.quests += quests.length;
        total.tiers += tiers.length;
      }
      deepStrictEqual(total, counts);
    },
  };
}
