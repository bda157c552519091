// Energies refill without any write: what has accrued follows from the time, and is posted when it is next touched.
import type { Currency } from '#content';
import { isInFuture } from '#platform';
import { own, subtractGoods } from '#server';
import { held, type Holdings } from '../ledger/book.js';
import type { ReadContext } from './read-context.js';
import type { GuildDocument } from './state.js';

const owed = ({ debts }: GuildDocument, asset: string) => own(debts, asset) ?? 0;

function accrue(
  { state: { document }, now }: ReadContext,
  id: string,
  { amount, everySeconds, cap }: NonNullable<Currency['refill']>,
) {
  const stamp = own(document.refilledAt, id);
  // A refill time in the future was written under a wrong clock. It is reset, or the energy would not refill until
  // then.
  const since = stamp !== undefined && isInFuture(stamp, now) ? undefined : stamp;
  const stepMs = everySeconds * 1000;
  const room = Math.max(0, cap - held(document, id)) + owed(document, id);
  const steps = since === undefined ? Infinity : Math.max(0, Math.floor((now - since) / stepMs));
  // A full energy does not accumulate time towards its next refill.
  if (since === undefined || steps * amount >= room)
    return { gain: room, upTo: Math.max(now, since ?? 0), nextAt: undefined };
  const upTo = since + steps * stepMs;
  return { gain: steps * amount, upTo, nextAt: upTo + stepMs };
}

/** Returns the refills that must be posted before these changes, if they affect an energy. */
export function refillsBefore(
  guild: ReadContext,
  changes: Holdings,
): { gains: Holdings; refilledAt: Holdings } | undefined {
  const gains: Record<string, number> = {};
  let refilledAt: Holdings | undefined;
  for (const id of Object.keys(changes)) {
    const refill = guild.release.find('currencies', id)?.refill;
    if (!refill) continue;
    const { gain, upTo } = accrue(guild, id, refill);
    gains[id] = gain;
    refilledAt = { ...(refilledAt ?? guild.state.document.refilledAt), [id]: upTo };
  }
  return refilledAt && { gains, refilledAt };
}

const heldAfter = (document: GuildDocument, asset: string, gain = 0) =>
  held(document, asset) + Math.max(0, gain - owed(document, asset));

/** Returns how much of an asset the guild has, including refills that are not posted yet. */
export function amountHeld(guild: ReadContext, asset: string): number {
  const refill = guild.release.find('currencies', asset)?.refill;
  return heldAfter(guild.state.document, asset, refill && accrue(guild, asset, refill).gain);
}

/** Returns the guild's debts, minus the refills that are not posted yet. */
export function debtsOf(guild: ReadContext): Holdings {
  const { debts } = guild.state.document;
  return subtractGoods(debts, refillsBefore(guild, debts)?.gains ?? {});
}

/** Every currency of the live release, and any retired one that the guild still holds. */
export function wallet(guild: ReadContext): { wallet: Holdings; refills: Record<string, string> } {
  const { document } = guild.state;
  const amounts = Object.fromEntries(Object.entries(document.holdings).filter(([asset]) => !asset.includes(':')));
  const refills: Record<string, string> = {};
  for (const { id, refill } of guild.release.pack.currencies) {
    // An overlay's currency shows only once it is held, so that a wallet does not change with the calendar.
    if (!refill && guild.release.base.isHidden('currencies', id)) continue;
    const accrued = refill && accrue(guild, id, refill);
    amounts[id] = heldAfter(document, id, accrued?.gain);
    if (accrued?.nextAt) refills[id] = new Date(accrued.nextAt).toISOString();
  }
  return { wallet: amounts, refills };
}
