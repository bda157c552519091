import { type CounterChange, definePlugin, storedRewardHolders, tallyAfter } from '#server';
import { countersContract } from '../counters/contract.js';
import { mailContract } from '../mail/contract/index.js';
import { purchasesContract } from '../purchases/contract/index.js';
import { type Track, tracksContract } from './contract/index.js';
import { buyLane, claim, setLane } from './operations.js';
import { levelOf, seasonOf, tierFact, tierOf } from './season.js';
import { type Reader, type Season, state, type Writer } from './state.js';
import { findTrack, trackIndex } from './track-index.js';
import { Update } from './update.js';
import { listTracks } from './view.js';

const tallyOf = (guild: Reader, { resets, requires }: Track, { tally }: Season, change: CounterChange) =>
  resets ? tallyAfter(guild, tally, change, guild.meets(requires)) : tally;

/** Whether a counter's change has to be stored for this track. Only the first of a season does, and one that reaches a tier. */
function isMovedBy(guild: Reader, track: Track, change: CounterChange): boolean {
  const season = seasonOf(guild, track);
  return (
    !!season && (tallyOf(guild, track, season, change) !== season.tally || tierOf(guild, track, season) > season.tier)
  );
}

function change(guild: Writer, apply?: (update: Update) => void): void {
  const update = new Update(guild);
  apply?.(update);
  update.save();
}

export const tracks = definePlugin(tracksContract, {
  state,
  uses: [countersContract, mailContract, purchasesContract],
  operations: { list: listTracks, claim, buyLane, show: listTracks, setLane },
  listeners: {
    'counter.changed'(guild, counted) {
      const counting = guild.content.derived(trackIndex).byCounter.get(counted.counterId);
      if (!counting?.some((track) => isMovedBy(guild, track, counted))) return;
      change(guild, (update) => {
        for (const track of counting) {
          const season = update.seasonOf(track);
          const tally = season && tallyOf(guild, track, season, counted);
          if (season && tally !== season.tally) update.set(track.id, { ...season, tally });
        }
      });
    },
    'purchases.paid': (guild, purchase) =>
      change(guild, ({ passes }) => passes.add(purchase, { spare: purchase.quantity })),
    'purchases.refunded': (guild, purchase) => change(guild, (update) => update.refund(purchase, purchase.quantity)),
    'purchases.refundReversed': (guild, purchase) =>
      change(guild, (update) => update.reverseRefund(purchase, purchase.quantity)),
    'mail.claimed'(guild, { reference, rewards, choiceId = null }) {
      const payout = guild.state.payouts.find(({ id }) => id === reference);
      if (payout) change(guild, ({ payouts }) => payouts.add(payout.id, { rewards, choiceId }));
    },
    'choice.picked'(guild, { id, rewards }) {
      const payout = guild.state.payouts.find(({ choiceIds }) => choiceIds.includes(id));
      if (payout) change(guild, ({ payouts }) => payouts.addPicked(payout, id, rewards));
    },
  },
  timers: { review: (guild) => change(guild) },
  facts: {
    level: levelOf,
    tiers: (guild, id) => tierFact(guild, findTrack(guild.content, id)),
    paid_lanes(guild, id) {
      const track = findTrack(guild.content, id);
      return !!track && !!seasonOf(guild, track)?.isPaid;
    },
  },
  holders: [storedRewardHolders('tracks', 'seasons.*.waiting[*]', 'unclaimed tiers')],
  bots: () => import('./bots.js'),
});
