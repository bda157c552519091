import { isProblem, type ProblemCode } from '#client';
import { humanize } from './catalogue.js';
import { serverNow } from './clock.js';
import { formatSpan } from './format.js';

const NO_ANSWER = 'The server cannot be reached. Check your connection.';

/** The server's own text speaks to programmers in these cases, and names ids. */
const PLAIN: Partial<Record<ProblemCode | 'client_outdated', string>> = {
  outcome_unknown: NO_ANSWER,
  unavailable: NO_ANSWER,
  rate_limited: 'That was too fast. Wait a moment, and try again.',
  too_many_pending: 'Too much is under way. Finish a battle first, or wait a moment.',
  internal: 'Something went wrong on the server. Try again later.',
  session_ended: 'You have been signed out.',
  unauthenticated: 'You have been signed out.',
  banned: 'Your guild is banned.',
  muted: 'Your guild is muted, and cannot write for now.',
  not_found: 'That is no longer there.',
  not_offered: 'That is not on offer now, or its price has changed.',
  insufficient_holdings: 'You do not have enough for that.',
  holdings_full: 'You cannot hold any more of that.',
  lineup_not_ready: 'Your team is not ready. Each vessel in it needs a relic, and must be at home.',
  retired: 'That is no longer part of the game.',
  sold_out: 'There are no more of these for now.',
  already_claimed: 'You have claimed that already.',
  locked: 'That is not open to you yet.',
  name_taken: 'That name is taken. Try another.',
  offensive_text: 'That holds a word that is not allowed here.',
  client_outdated: 'This version of the game is too old. Update it to play on.',
  no_replay: 'This battle can no longer be watched.',
};

/** The server calls the player "the guild", and things by their ids. */
const reword = (detail: string) =>
  detail
    .replace(/\b([Gg])uild [0-9a-f-]{36}/g, (_, first) => (first === 'G' ? 'That guild' : 'that guild'))
    .replace(/^The guild\b/, 'Your guild')
    .replace(/^(\w+): /, 'The $1 ')
    .replace(/"([a-z][\w-]*)"/g, (_, id: string) => humanize(id))
    .replace(/(?<![.!?])$/, '.');

/** Any failure, in words for a player. */
export function explain(error: unknown): string {
  if (!isProblem(error)) return 'Something went wrong. Reload the page, and try again.';
  const { until, reason } = error.particulars ?? {};
  const wait = until && `Try again in ${formatSpan(Date.parse(until) - serverNow())}.`;
  return [PLAIN[error.code] ?? reword(error.message), reason && `Reason: ${reason}`, wait].filter(Boolean).join(' ');
}
