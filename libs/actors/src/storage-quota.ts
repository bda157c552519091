import { LRUCache } from 'lru-cache';
import { validate as isUuid } from 'uuid';
import { LIMITS, Problem } from '#protocol';
import type { Call } from './kind.js';

const GUILDS_TRACKED = 100_000;

/** The guild whose quota a call is charged to. Calls by operators and by the server itself are free. */
function payerOf({ id, by, sessionId, idempotencyKey }: Call): string | undefined {
  if (by === undefined) return sessionId === undefined && idempotencyKey === undefined ? undefined : id;
  return idempotencyKey !== undefined && isUuid(by) ? by : undefined;
}

/**
 * Bounds how fast one guild adds rows that stay: receipts, ledger rows and battles. It is a token bucket of bytes.
 * Dropping old receipts instead would let a repeated request pay twice.
 */
export class StorageQuota {
  /** For each guild, when its bucket will be full again. */
  private readonly fullAt = new LRUCache<string, number>({ max: GUILDS_TRACKED });
  private readonly bytesPerMs: number;
  private readonly burstMs: number;

  constructor(scale = 1) {
    this.bytesPerMs = (LIMITS.storedBytes.perSecond * scale) / 1000;
    this.burstMs = (LIMITS.storedBytes.burst * scale) / this.bytesPerMs;
  }

  refusal(call: Call): Problem | undefined {
    const payer = payerOf(call);
    const waitMs = payer === undefined ? 0 : (this.fullAt.get(payer) ?? 0) - performance.now() - this.burstMs;
    if (waitMs <= 0) return undefined;
    return new Problem('rate_limited', 'The guild has stored too much history of late.', Math.ceil(waitMs / 1000));
  }

  charge(call: Call, bytes: number): void {
    const payer = bytes > 0 && payerOf(call);
    if (payer)
      this.fullAt.set(payer, Math.max(performance.now(), this.fullAt.get(payer) ?? 0) + bytes / this.bytesPerMs);
  }
}
