// A purchase is a pass for one season. It waits here until a season is open whose paid lane is not.
import { REMOVED_RECORD_TTL_MS } from '#server';
import type { Pass, Purchase, Reader } from './state.js';
import { trackIndex } from './track-index.js';

/** A product may be on sale before the release that has its track, so the last few of any product are kept for a time. */
const OTHER_PURCHASES_KEPT = 10;

export class Passes {
  private list: readonly Pass[];

  constructor(private readonly guild: Reader) {
    this.list = guild.state.passes;
  }

  find(purchaseId: string): Pass | undefined {
    return this.list.find((pass) => pass.purchaseId === purchaseId);
  }

  spareOf(productId: string | undefined): number {
    return this.list.reduce((sum, pass) => sum + (pass.productId === productId ? pass.spare : 0), 0);
  }

  /** Adds to a purchase's counts. */
  add({ purchaseId, productId }: Purchase, { spare = 0, refunded = 0, isForTrack = false }): void {
    const old = this.find(purchaseId);
    const pass = {
      purchaseId,
      productId,
      spare: spare + (old?.spare ?? 0),
      refunded: refunded + (old?.refunded ?? 0),
      isForTrack: isForTrack || !!old?.isForTrack,
      changedAt: this.guild.now,
    };
    this.list = old ? this.list.with(this.list.indexOf(old), pass) : [...this.list, pass];
  }

  /** Uses up the oldest pass of a product. */
  take(productId: string | undefined): Purchase | undefined {
    const pass = this.list.find((each) => each.productId === productId && each.spare > 0);
    if (pass) this.add(pass, { spare: -1 });
    return pass && { purchaseId: pass.purchaseId, productId: pass.productId };
  }

  /** Those that are still of use. A spare pass for a track never lapses. */
  kept(): Pass[] {
    const { productIds } = this.guild.content.derived(trackIndex);
    const all = this.list.map((pass) => ({ ...pass, isForTrack: pass.isForTrack || productIds.has(pass.productId) }));
    const recent = all.filter(
      ({ spare, refunded, changedAt }) => spare + refunded > 0 && this.guild.now - changedAt < REMOVED_RECORD_TTL_MS,
    );
    const others = recent.filter(({ isForTrack }) => !isForTrack).slice(-OTHER_PURCHASES_KEPT);
    return all.filter((pass) => (pass.isForTrack ? pass.spare > 0 || recent.includes(pass) : others.includes(pass)));
  }
}
