import { deflateRawSync } from 'node:zlib';
import type { Settlement } from '#platform';
import { type BattleResult, encodeLog } from '#sim';

export const done = (
  id: string,
  { winner, ticks, hash, health, log, spellRecharge: [recharge] }: BattleResult,
): Settlement => ({
  id,
  status: 'done',
  winner,
  ticks,
  hash,
  health,
  spentSpellIds: Object.keys(recharge).filter((spellId) => recharge[spellId]),
  log: deflateRawSync(encodeLog(log), { level: 1 }).toString('base64'),
});

export const describeFailure = (cause: unknown) => String(cause).replaceAll('\0', '').slice(0, 500).toWellFormed();

export const failed = (id: string, cause: unknown): Settlement => ({
  id,
  status: 'failed',
  failure: describeFailure(cause),
});

export const outdated = (engineVersion: number) => `It began under engine version ${engineVersion}.`;

/** The key under which an outcome waits in the outbox. */
export const settlementKey = (battleId: string) => `battle:${battleId}`;
