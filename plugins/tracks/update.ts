import { expireIfRemoved, mailEarned, NEVER, nextPeriod, pausedUnless, periodIfActive } from '#server';
import { mailContract } from '../mail/contract/index.js';
import type { Track } from './contract/index.js';
import { Passes } from './passes.js';
import { payoutIdOf, Payouts } from './payouts.js';
import { claimable, followSeason, seasonOf, withEarnings } from './season.js';
import type { Earned, Purchase, Season, Writer } from './state.js';
import { findTrack, trackIndex } from './track-index.js';

type Cause = 'purchase' | 'price' | 'refund' | 'operator';

/** A change to a guild's tracks. It begins by closing the seasons that have ended, and `save` stores it. */
export class Update {
  readonly passes: Passes;
  readonly payouts: Payouts;
  private readonly seasons: Record<string, Season> = {};

  constructor(private readonly guild: Writer) {
    this.passes = new Passes(guild);
    this.payouts = new Payouts(guild);
    for (const [id, stored] of Object.entries(guild.state.seasons)) {
      const season = this.review(id, stored);
      if (season) this.seasons[id] = season;
    }
  }

  seasonOf(track: Track): Season | undefined {
    return seasonOf(this.guild, track, this.seasons);
  }

  set(trackId: string, season: Season): void {
    this.seasons[trackId] = season;
  }

  setLane(trackId: string, season: Season, isOpen: boolean, cause: Cause, pass?: Purchase): void {
    this.set(trackId, { ...season, isPaid: isOpen, pass });
    if (isOpen) this.payouts.open(payoutIdOf(trackId, season), pass?.purchaseId);
    this.guild.emit('track.laneChanged', { trackId, isOpen, cause });
    this.guild.push('track.laneChanged', { trackId, isOpen, cause });
  }

  /** Takes back the spare passes of a purchase first, and then closes its lanes and takes back their rewards. */
  refund(purchase: Purchase, quantity: number): void {
    const spare = Math.min(quantity, this.passes.find(purchase.purchaseId)?.spare ?? 0);
    const opened = Object.entries(this.seasons).filter(([, { pass }]) => pass?.purchaseId === purchase.purchaseId);
    const closed = opened.slice(0, quantity - spare);
    for (const [id, season] of closed) this.setLane(id, season, false, 'refund');
    this.payouts.refund(purchase.purchaseId, quantity - spare);
    this.passes.add(purchase, { spare: -spare, refunded: spare + closed.length, isForTrack: closed.length > 0 });
  }

  /** The passes that the refund took are spare again, so `save` opens a lane that it closed. */
  reverseRefund(purchase: Purchase, quantity: number): void {
    const count = Math.min(quantity, this.passes.find(purchase.purchaseId)?.refunded ?? 0);
    this.passes.add(purchase, { spare: count, refunded: -count });
    this.payouts.reverseRefund(purchase.purchaseId, quantity);
  }

  /** Opens the paid lane if a pass waits, and keeps the terms of what has been earned. Gives the season as it then is. */
  advance(track: Track): Season | undefined {
    const { guild, passes } = this;
    const [found, productId] = [this.seasonOf(track), track.paidLane?.productId];
    if (!found) return undefined;
    if (!found.isPaid && passes.spareOf(productId) > 0 && guild.meets(track.requires))
      this.setLane(track.id, found, true, 'purchase', passes.take(productId));
    const before = this.seasonOf(track) ?? found;
    const season = withEarnings(guild, track, before);
    if (season !== before) this.set(track.id, season);
    for (let tier = before.tier + 1; tier <= season.tier; tier++)
      guild.emit('tier.reached', { trackId: track.id, tier });
    if (season.tier > before.tier) guild.notify([guild.id], 'tier.reached', { trackId: track.id, tier: season.tier });
    return season;
  }

  save(): void {
    const { guild, seasons, passes } = this;
    const { tracks } = guild.content.derived(trackIndex);
    for (const track of tracks) this.advance(track);
    guild.set({ seasons, passes: passes.kept(), payouts: this.payouts.kept() });
    const awaited = tracks.filter(({ paidLane }) => passes.spareOf(paidLane?.productId) > 0);
    const times = [
      ...Object.values(seasons).map(({ period }) => period?.end),
      ...awaited.map(({ resets }) => nextPeriod(resets, guild.now)?.start),
    ];
    const dueAt = Math.min(NEVER, ...times.map((time) => time ?? NEVER));
    guild.schedule('review', {}, dueAt, { key: 'review', lazy: true, orOnRelease: true });
  }

  /** What a purchase has earned goes in mail of its own, so that a refund knows what to take back. */
  private mail(trackId: string, season: Season, due: readonly Earned[]): void {
    const send = (earned: readonly Earned[], reference?: string) => {
      const details = { trackId, reference };
      const notice = { subject: season.name, details, reason: 'tracks.unclaimed', reference: trackId };
      return mailEarned(this.guild, mailContract.messages.send, notice, earned);
    };
    const bought = due.filter(({ lane }) => lane === 'paid' && season.pass);
    const payoutId = payoutIdOf(trackId, season);
    send(due.filter((earned) => !bought.includes(earned)));
    for (const paid of send(bought, payoutId)) this.payouts.add(payoutId, paid);
    if (due.length > 0) this.guild.emit('track.mailed', { trackId });
  }

  /** Mails what can no longer be claimed, and gives the season, or undefined if it need no longer be stored. */
  private review(id: string, stored: Season): Season | undefined {
    const { guild } = this;
    const track = findTrack(guild.content, id);
    let season = track ? followSeason(track, stored, guild.now) : periodIfActive(stored.period, guild.now) && stored;
    if (!(track && season)) {
      const due = claimable(stored);
      this.mail(id, stored, due);
      season &&= { ...season, waiting: season.waiting.filter((earned) => !due.includes(earned)) };
      // A pass that has earned nothing is good for another season.
      if (stored.pass && stored.paidTier === 0) {
        this.passes.add(stored.pass, { spare: 1, isForTrack: true });
        this.payouts.remove(payoutIdOf(id, stored));
        season &&= { ...season, isPaid: false, pass: undefined };
      }
    }
    if (season?.tally) season = { ...season, tally: pausedUnless(guild, season.tally, track?.counterId) };
    return season && expireIfRemoved(season, !!track, guild.now);
  }
}
