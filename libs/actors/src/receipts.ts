// Idempotency keys are checked optimistically: a used key makes the commit fail, and only then is its stored answer
// read.
import { hash } from 'node:crypto';
import { LIMITS, Problem } from '#protocol';
import type { Database } from '#store';
import { type Write, writer } from './commit/writer.js';
import { type Answer, type Call, toAnswer, toReply } from './kind.js';

const SWEEP_ROWS = 5000;
/** The approximate size of a receipt's row and index entries, without its key and answer. */
const RECEIPT_BYTES = 200;

export interface Receipt {
  readonly key: string;
  readonly fingerprint: string;
  readonly answer: string;
}

const insertReceipt = writer<Receipt>({
  columns: { key: 'text', fingerprint: 'text', answer: 'text' },
  storedBytes: ({ key, answer }) => RECEIPT_BYTES + 2 * key.length + answer.length,
  sql: (source) => `INSERT INTO receipts (actor_id, key, fingerprint, answer) SELECT * FROM ${source}`,
});

const fingerprint = (call: Call) =>
  hash('sha256', JSON.stringify([call.op, call.fingerprint ?? call.input]), 'base64url');

/** Transient failures are not stored under the key, so that a retry runs the command again. */
export const isTransient = (reply: unknown): boolean =>
  reply instanceof Problem && (reply.status === 401 || reply.status === 429 || reply.status >= 500);

export const writeReceipt = (key: string, call: Call, reply: unknown): Write =>
  insertReceipt({ key, fingerprint: fingerprint(call), answer: JSON.stringify(toAnswer(reply)) });

export function repeatAnswer(receipt: Receipt, call: Call): unknown {
  return receipt.fingerprint === fingerprint(call)
    ? toReply(JSON.parse(receipt.answer) as Answer)
    : new Problem('idempotency_key_reused', 'Send the same request again, or use a new key.');
}

export async function findReceipts(database: Database, actorId: string, keys: string[]): Promise<Map<string, Receipt>> {
  const receipts = await database.receipt.findMany({ where: { actorId, key: { in: keys } } });
  return new Map(receipts.map((receipt) => [receipt.key, receipt]));
}

export async function sweepReceipts(database: Database): Promise<void> {
  const sweep = () => database.$executeRaw`
    DELETE FROM receipts WHERE ctid = ANY (ARRAY(
      SELECT ctid FROM receipts WHERE created_at < now() - make_interval(hours => ${LIMITS.idempotencyHours})
      LIMIT ${SWEEP_ROWS} FOR UPDATE SKIP LOCKED))`;
  while ((await sweep()) === SWEEP_ROWS);
}

/**
 * Deletes the answers that an actor keeps for one guild's keys, which may repeat what that player wrote. Without
 * `actorId`, they are those of the actor that writes this.
 */
export const eraseReceipts = writer<{ actorId?: string; guildId: string }>({
  columns: { actorId: 'uuid', guildId: 'uuid' },
  sql: (source) =>
    `DELETE FROM receipts USING ${source} r WHERE actor_id = coalesce(r."actorId", r.actor) AND starts_with(key, r."guildId" || ':')`,
});
