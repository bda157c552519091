// Anyone may send mail. Only a guild's own actor marks and claims it, so each attachment is taken once.
import { isDeepStrictEqual } from 'node:util';
import {
  definePlugin,
  type Guild,
  type OperatorContext,
  paged,
  Problem,
  viewOfReward,
  withLookup,
  withOptions,
} from '#server';
import { audiencesContract } from '../audiences/contract.js';
import { mailContract } from './contract/index.js';
import { findMail, insertMail, type Letter, newestMail, rewardOf, writeMark } from './inbox.js';
import { deliverMailings, insertMailing, listMailings, migrations } from './mailings.js';
import { repairTimes } from './repair-times.js';
import { stored } from './stored.js';

type Sender = Guild<typeof mailContract, object> | OperatorContext<typeof mailContract>;

function requireInRelease({ content }: Sender, { attachments = {}, lootTableId, choiceTableId }: Letter): void {
  content.requireGoods(attachments);
  for (const id of [lootTableId, choiceTableId]) if (id !== undefined) content.get('lootTables', id);
}

function deliver(sender: Sender, letter: Letter, allowRetired = false): void {
  if (!allowRetired) requireInRelease(sender, letter);
  sender.write(insertMail({ ...letter, sentAt: new Date(sender.now) }));
  sender.notify(letter.guildId ? [letter.guildId] : 'everyone', 'mail.received', {});
}

const auditDetails = ({ subject, attachments, lootTableId, choiceTableId }: Letter) => ({
  subject,
  attachments,
  lootTableId,
  choiceTableId,
});

function deliverForOperator(sender: Sender, letter: Letter) {
  deliver(sender, letter);
  sender.audit({ target: letter.guildId, details: auditDetails(letter) });
  return {};
}

export const mail = definePlugin(mailContract, {
  ...stored,
  operations: {
    async listMail(guild, { before = Number.MAX_SAFE_INTEGER, limit }) {
      const [rows, next] = paged(await newestMail(guild, 0, before - 1, limit + 1), limit, ({ id }) => id);
      const mail = rows.map(({ lootTableId, choiceTableId, ...row }) => ({
        ...row,
        ...viewOfReward(rewardOf(guild, { ...row, lootTableId, choiceTableId })),
        read: row.claimed !== null,
        claimed: row.claimed === true,
        sentAt: row.sentAt.toISOString(),
        expiresAt: row.expiresAt?.toISOString() ?? null,
      }));
      return { mail, next };
    },

    markMailRead: withLookup(findMail, (guild, { id }, { claimed }) => {
      if (claimed === null) guild.write(writeMark({ id, claimed: false }));
      return {};
    }),

    claimMail: withLookup(findMail, (guild, { id }, row) => {
      if (row.claimed) throw new Problem('already_claimed', `The attachments of mail ${id} have been taken.`);
      const { rewards, choiceId } = guild.award(rewardOf(guild, row), 'mail', `${id}`, { allowRetired: true });
      const differs = !isDeepStrictEqual(rewards, row.attachments);
      guild.write(writeMark({ id, claimed: true, rewards: differs ? rewards : undefined }));
      const { reference } = row.details;
      guild.emit('mail.claimed', {
        id,
        rewards,
        ...(choiceId && { choiceId }),
        ...(typeof reference === 'string' && { reference }),
      });
      return { rewards, choiceId, guild: guild.view() };
    }),

    mailPlayer: deliverForOperator,
    mailEveryone: deliverForOperator,

    mailSegment(sender, input) {
      const { segmentId, reason: _, ...letter } = input;
      const segment = sender.content.of(audiencesContract).find('segments', segmentId);
      if (!segment) throw new Problem('not_found', `There is no segment "${segmentId}".`);
      requireInRelease(sender, letter);
      const { operator, now } = sender;
      sender.write(insertMailing({ segmentId, requires: segment.requires, letter, operator, sentAt: new Date(now) }));
      sender.audit({ details: { segmentId, ...auditDetails(letter) } });
      return {};
    },
    listMailings,
  },
  messages: {
    // Its sender would never hear of a refusal, so mail with an unknown attachment is parked for an operator.
    send: withOptions({ neverRefuses: true, evenIfDeleted: true }, (guild, letter) => {
      if (guild.isDeleted) return;
      deliver(guild, { ...letter, guildId: guild.id }, letter.allowRetired);
    }),
  },
  migrations,
  chores: { repairTimes, deliverMailings },
  bots: () => import('./bots.js'),
});
