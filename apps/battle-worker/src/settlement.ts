import { compressLog, type Settlement } from '#battles';
import { type BattleInput, type BattleResult, ENGINE_VERSION, type Rules } from '#sim';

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
  log: compressLog(log).toString('base64'),
});

export const describeFailure = (cause: unknown) => String(cause).replaceAll('\0', '').slice(0, 500).toWellFormed();

export const failed = (id: string, cause: unknown): Settlement => ({
  id,
  status: 'failed',
  failure: describeFailure(cause),
});

/** The battle began under a newer engine or mechanic, so it stays queued for a worker that has that version. */
export const NEEDS_NEWER_WORKER = Symbol('for another worker');

/**
 * Returns the reason why these rules cannot simulate a battle, if there is one. A battle from an older version always
 * fails.
 */
export function versionFault(rules: Rules, input: BattleInput, engineVersion: number) {
  const versions: [string, number, number][] = [['engine', engineVersion, ENGINE_VERSION]];
  for (const [name, version] of Object.entries(input.mechanics ?? {})) {
    versions.push([`"${name}"`, version, rules.mechanics.used[name] ?? -Infinity]);
  }
  if (versions.some(([, stored, own]) => stored > own)) return NEEDS_NEWER_WORKER;
  const older = versions.find(([, stored, own]) => stored < own);
  return older && `It began under ${older[0]} version ${older[1]}.`;
}

/** The key under which an outcome waits in the outbox. */
export const settlementKey = (battleId: string) => `battle:${battleId}`;
