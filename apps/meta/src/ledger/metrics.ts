// What the overview counts about guilds.
import { Counter } from 'prom-client';
import { gauge, now } from '#platform';
import type { Cause, Holdings } from './book.js';

const ACTIVE_MS = 60_000;

const lastCalls = new Map<string, number>();

gauge('guildhall_active_guilds', 'Guilds of this process that made a request in the last minute', () => {
  const since = now() - ACTIVE_MS;
  for (const [id, at] of lastCalls) if (at < since) lastCalls.delete(id);
  return lastCalls.size;
});

export const countActive = (guildId: string): void => void lastCalls.set(guildId, now());

const flows = new Counter({
  name: 'guildhall_currency_total',
  help: 'Currency that entered or left the game',
  labelNames: ['currency', 'direction', 'reason'],
});

export function countCurrency(changes: Holdings, { reason, transfer }: Cause): void {
  if (transfer) return;
  for (const [currency, amount] of Object.entries(changes)) {
    if (amount === 0 || currency.includes(':')) continue;
    flows.inc({ currency, direction: amount > 0 ? 'source' : 'sink', reason }, Math.abs(amount));
  }
}
