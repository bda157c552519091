// What a guild's own actor does for operators. Each change commits together with its row of the audit log.
import { isDeepStrictEqual } from 'node:util';
import type { PushBus } from '#platform';
import { now } from '#platform';
import { Problem } from '#protocol';
import { admin } from '#protocol/admin';
import type { Database } from '#store';
import { activeBan, requireLiving } from '../account/index.js';
import { allianceOf, readDocument } from '../alliances/state.js';
import type { Draft } from '../guild/draft.js';
import { command, type Handler, informed, read } from '../guild/handlers.js';
import { guildView } from '../guild/view.js';
import { audited } from './audit-log.js';
import { requireGrantable, requireRevocable, unequipMissing } from './goods.js';
import { letter, MAIL_NOTICE } from './letters.js';

const GRANT = 'operator.grant';

const future = (time: number | null) => (time !== null && time > now() ? new Date(time).toISOString() : null);

/** Gives the empty reply. */
export function record(draft: Draft, details: object = {}): Record<string, never> {
  draft.writes.push(audited(draft.context.call!, { target: draft.id, details }));
  return {};
}

export const forOperators = (database: Database, bus: PushBus): Handler[] => [
  read(admin.getPlayer, async (seen) => {
    requireLiving(seen);
    const ban = activeBan(seen);
    const { document, saves, sessions } = seen.state;
    const [allianceId, online] = await Promise.all([allianceOf(database, seen.id), bus.heard([seen.id])]);
    const alliance = allianceId === null ? null : await database.alliance.findUnique({ where: { id: allianceId } });
    return {
      guild: guildView(seen),
      document: { ...document },
      saves: Array.from(saves, ([key, { version, bytes }]) => ({ key, version, bytes })),
      alliance: alliance && { id: alliance.id, name: readDocument(alliance.document).name },
      online: online.size > 0,
      sessions: sessions.size,
      ban: ban && { reason: ban.reason, until: future(ban.until) },
      mutedUntil: future(document.mutedUntil),
      foundedAt: new Date(document.foundedAt).toISOString(),
    };
  }),

  informed(
    admin.grant,
    // The reason is spelled out so that the partial index applies.
    async ({ id }, { reference = null }) => database.$queryRaw<{ asset: string; amount: number }[]>`
      SELECT asset, amount::float8 FROM ledger
      WHERE owner_id = ${id}::uuid AND reference = ${reference} AND reason = 'operator.grant'`,
    (draft, { goods, reference }, earlier) => {
      const repeated = earlier.length > 0;
      if (!repeated) {
        requireGrantable(draft.release, goods);
        draft.post(goods, { reason: GRANT, reference });
        draft.pushes.push({ event: 'goods.received', data: { goods, reason: GRANT } });
        record(draft, { goods, reference });
      } else if (!isDeepStrictEqual(Object.fromEntries(earlier.map(({ asset, amount }) => [asset, amount])), goods)) {
        throw new Problem('idempotency_key_reused', `The reference "${reference}" was used for other goods.`);
      }
      return { holdings: draft.document.holdings, repeated };
    },
  ),

  command(admin.revoke, (draft, { goods, reference }) => {
    requireRevocable(goods);
    draft.pay(goods, { reason: 'operator.revoke', reference });
    unequipMissing(draft);
    draft.pushes.push({ event: 'reload', data: {} });
    record(draft, { goods, reference });
    return { holdings: draft.document.holdings };
  }),

  command(admin.mailPlayer, (draft, input) => {
    requireLiving(draft);
    draft.writes.push(letter(draft.release, input));
    draft.afterCommit(() => bus.notify([draft.id], MAIL_NOTICE));
    return record(draft, { subject: input.subject, attachments: input.attachments });
  }),
];
