// Players' reports. Each keeps a copy of what was reported, which a later deletion or rename does not change.
import { DAY_MS, Problem, tidyText, withLookup } from '#server';
import { alliancesContract } from '../alliances/contract/index.js';
import { chatContract } from '../chat/contract/index.js';
import { type CaseSummary, type CaseView, moderationContract } from './contract/index.js';
import type { Done, Operations, Queue, Reader } from './state.js';
import { insertCase, insertContext, insertReport, type Subject } from './tables.js';

/** For this long after a dismissal, more reports of the same thing open no new case. */
const DISMISSAL_MS = 7 * DAY_MS;
const CONTEXT = { before: 10, after: 5 };

type Evidence = Subject & { context: CaseView['context'] };
type Grounds = { category: CaseSummary['category']; comment: string };

const NO_MESSAGE = { channelId: null, number: null, context: [] };

async function limitRate({ database, senderId, now, content }: Reader): Promise<void> {
  const { reportsPerDay } = content.settingsOf(moderationContract);
  const [obstacle] = await database.query<{ at: Date }[]>`
    SELECT at FROM moderation_reports
    WHERE guild_id = ${senderId}::uuid AND at BETWEEN ${new Date(now - DAY_MS)} AND ${new Date(now + DAY_MS)}
    ORDER BY at DESC OFFSET ${reportsPerDay - 1} LIMIT 1`;
  if (!obstacle) return;
  const seconds = Math.ceil((+obstacle.at + DAY_MS - now) / 1000);
  throw new Problem('rate_limited', `A guild may make ${reportsPerDay} reports in a day.`, seconds);
}

/** Gives the case that the report joins, if there is one. */
async function findCase(
  { database, senderId, now }: Reader,
  { accusedId, kind, name, text, channelId, number }: Subject,
) {
  const [found] = await database.query<{ id: number; isRepeat: boolean }[]>`
    SELECT id, EXISTS (SELECT FROM moderation_reports WHERE (case_id, guild_id) = (id, ${senderId}::uuid)) AS "isRepeat"
    FROM moderation_cases
    WHERE (accused_id, kind, name, text) = (${accusedId}::uuid, ${kind}, ${name}, ${text})
      AND (channel, number) IS NOT DISTINCT FROM (${channelId}::text, ${number}::int)
      AND (status = 'open' OR status = 'dismissed' AND closed_at > ${new Date(now - DISMISSAL_MS)})
    LIMIT 1`;
  if (found?.isRepeat) throw new Problem('already_there', 'The guild has reported this.');
  return found?.id;
}

/** Direct messages are exempt: only their recipient can report them, and others' reports must not crowd it out. */
async function requireRoomInQueue({ database, content }: Reader, { accusedId, kind, channelId }: Subject) {
  if (channelId?.startsWith('direct:')) return;
  const [{ count }] = await database.query<[{ count: number }]>`
    SELECT count(*)::int FROM moderation_cases
    WHERE (accused_id, kind, status) = (${accusedId}::uuid, ${kind}, 'open')
      AND (kind <> 'message' OR channel NOT LIKE 'direct:%')`;
  if (count >= content.settingsOf(moderationContract).openCasesPerAccused)
    throw new Problem('no_room', 'The operators already have many open reports about them.');
}

async function check(queue: Reader, gather: () => Promise<Evidence>) {
  await limitRate(queue);
  const { context, ...subject } = await gather();
  if (subject.accusedId === queue.senderId) throw new Problem('invalid_input', 'A guild cannot report itself.');
  // A deleted guild's messages stay in their channel for a moment, and must not be copied after its erasure here.
  const needed = subject.kind === 'alliance' ? [queue.senderId] : [queue.senderId, subject.accusedId];
  const living = await queue.guildNames([...needed, ...context.map(({ guildId }) => guildId)]);
  const gone = needed.find((id) => !living.has(id));
  if (gone) throw new Problem('not_found', `Guild ${gone} has been deleted.`);
  const caseId = await findCase(queue, subject);
  if (caseId === undefined) await requireRoomInQueue(queue, subject);
  return { subject, context: context.filter(({ guildId }) => living.has(guildId)), caseId };
}

function file(queue: Queue, { category, comment }: Grounds, checked: Awaited<ReturnType<typeof check>>) {
  const { subject, context, caseId = queue.state.lastCaseId + 1 } = checked;
  const at = new Date(queue.now);
  if (checked.caseId === undefined) {
    queue.set({ lastCaseId: caseId });
    queue.write(insertCase({ ...subject, id: caseId, category, at }));
    for (const message of context) queue.write(insertContext({ ...message, caseId }));
    queue.emit('moderation.caseOpened', { caseId, kind: subject.kind, category });
  }
  // The comment may quote an insult, so it is not filtered.
  queue.write(insertReport({ caseId, guildId: queue.senderId, category, comment: tidyText(comment), at }));
  return {};
}

const reporting = <Input extends Grounds>(gather: (queue: Reader, input: Input) => Promise<Evidence>) =>
  withLookup<Queue, Input, Done, Awaited<ReturnType<typeof check>>>(
    (queue, input) => check(queue, () => gather(queue, input)),
    file,
  );

export const reports: Operations = {
  reportMessage: reporting(async (queue, { channelId, number }) => {
    const found = await queue.ask(chatContract.queries.context, {
      guildId: queue.senderId,
      channelId,
      number,
      ...CONTEXT,
    });
    if (!found) throw new Problem('not_found', 'This game has no chat.');
    const { guildId: accusedId, name, text, channelId: fullId } = found.message;
    return { kind: 'message', accusedId, name, text, channelId: fullId, number, context: found.around };
  }),

  reportGuild: reporting(async (queue, { guildId }) => {
    const name = (await queue.guildNames([guildId])).get(guildId);
    if (name === undefined) throw new Problem('not_found', `There is no guild ${guildId}.`);
    return { kind: 'guild', accusedId: guildId, name, text: '', ...NO_MESSAGE };
  }),

  reportAlliance: reporting(async (queue, { allianceId }) => {
    const alliance = (await queue.ask(alliancesContract.queries.names, { allianceIds: [allianceId] }))?.get(allianceId);
    if (!alliance || alliance.hasEnded) throw new Problem('not_found', `There is no alliance ${allianceId}.`);
    return { kind: 'alliance', accusedId: allianceId, name: alliance.name, text: alliance.description, ...NO_MESSAGE };
  }),
};
