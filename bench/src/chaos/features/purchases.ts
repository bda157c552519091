import { deepStrictEqual } from 'node:assert';
import type { Bot } from '#bots';
import { atEnd, temporaryFolder } from '../../servers/deployments.js';
import { appStore, postNotification } from '../../stand-ins/app-store.js';
import { startGooglePlay } from '../../stand-ins/google-play.js';
import { until } from '../until.js';
import { currencies, eventsOf, type Feature, ledgerOf } from './feature.js';

const CRYSTALS = 100;
const [PAID, REFUNDED, REVERSED] = ['purchases.paid', 'purchases.refunded', 'purchases.refundReversed'];

/** What a store has done with one purchase, in order, by the names of the events and of the ledger's reasons. */
interface History {
  readonly id: string;
  readonly steps: string[];
}

/** Each bot goes round four purchases: one that it keeps in each store, one that is refunded, and one whose refund is reversed. */
export async function purchases(url: () => string): Promise<Feature> {
  const dir = temporaryFolder();
  const [apple, google] = [appStore(dir), await startGooglePlay(dir)];
  atEnd(google.close);
  const counts = { 'in the App Store': 0, 'in Google Play': 0, refunds: 0, reversals: 0 };
  const proofs: ReturnType<typeof google.buy>[] = [];
  const wrongAnswers: object[] = [];

  /** A client that never got to finish a transaction sends it again at its next launch, under another key. */
  async function redeemTwice(bot: Bot, redeem: () => Promise<{ rewards: object; purchase: { id: string } }>) {
    const [first, second] = [await redeem(), await redeem()];
    const rewards = JSON.stringify([first.rewards, second.rewards]);
    if (rewards !== JSON.stringify([{ crystals: CRYSTALS }, {}])) wrongAnswers.push({ id: first.purchase.id, rewards });
    const history = { id: first.purchase.id, steps: [PAID] };
    bot.notes<History>('purchases')?.push(history);
    return history;
  }

  /** Apple repeats a notification until it gets 200, and may repeat it even then. */
  async function notify(bot: Bot, { id, steps }: History, step: string, body: string): Promise<void> {
    const send = () => until("Apple's notification to be taken", async () => (await postNotification(url(), body)).ok);
    await send();
    await send();
    steps.push(step);
    // A refund that is reversed before the guild has heard of it rightly leaves no trace.
    await until('a refund or its reversal to reach the guild', async () => {
      const { purchases } = await bot.call('purchases.list', { limit: 1 });
      return purchases[0]?.id === id && purchases[0].status === (step === REFUNDED ? 'refunded' : 'paid');
    });
  }

  return {
    promise: 'Each store purchase was paid once, and each refund taken back once',
    content: {
      'currencies/purchases.yaml': currencies('crystals'),
      'products/crystals.yaml': {
        id: 'crystals',
        name: 'Crystals',
        appleId: 'com.example.gems',
        googleId: 'gems',
        rewards: { crystals: CRYSTALS },
      },
    },
    env: { GUILDHALL_APPLE: JSON.stringify(apple.settings), GUILDHALL_GOOGLE: JSON.stringify(google.settings) },
    counts,

    async play(bot) {
      const turn = (bot.notes('purchases')?.length ?? 0) % 4;
      if (turn === 0) {
        const proof = google.buy();
        proofs.push(proof);
        await redeemTwice(bot, () => bot.call('purchases.google', proof));
        counts['in Google Play']++;
        return;
      }
      const transaction = apple.transaction();
      const signedTransaction = await apple.sign(transaction);
      const history = await redeemTwice(bot, () => bot.call('purchases.apple', { signedTransaction }));
      counts['in the App Store']++;
      if (turn === 3) return;
      await notify(bot, history, REFUNDED, await apple.notification('REFUND', transaction));
      counts.refunds++;
      if (turn === 2) return;
      await notify(bot, history, REVERSED, await apple.notification('REFUND_REVERSED', transaction));
      counts.reversals++;
    },

    async check({ bots, events }) {
      const unconsumed = proofs.filter((proof) => google.stateOf(proof)?.consumptionState !== 1);
      deepStrictEqual({ wrongAnswers, unconsumed }, { wrongAnswers: [], unconsumed: [] });
      for (const bot of bots) {
        const due = (bot.notes<History>('purchases') ?? []).flatMap(({ id, steps }) =>
          steps.map((reason) => ({ reference: id, reason, amount: reason === REFUNDED ? -CRYSTALS : CRYSTALS })),
        );
        const entries = (await ledgerOf(bot, 'crystals')).reverse();
        deepStrictEqual(
          entries.map(({ reference, reason, amount }) => ({ reference, reason, amount })),
          due,
        );
        for (const type of [PAID, REFUNDED, REVERSED]) {
          deepStrictEqual(
            eventsOf<{ purchaseId: string }>(events, bot, type).map(({ purchaseId }) => purchaseId),
            due.filter(({ reason }) => reason === type).map(({ reference }) => reference),
          );
        }
      }
    },
  };
}
