import { type BattleEnd, type MessageInput, writer } from '#server';
import { capped, type RatingSources, type Side, withChange } from './brakes.js';
import { arenaContract } from './contract.js';
import type { Season } from './seasons.js';
import { publishStanding } from './standings.js';
import { type ArenaRecord, type Guild, recordIn } from './state.js';

/** What the arena keeps with a battle. */
export interface Duel {
  readonly season: Season;
  readonly defenderRating: number;
  readonly stake: number;
  /** As they were at the start. A battle that Guildhall 0.1.0 began has none of these. */
  readonly defenderSources?: RatingSources;
  readonly isAttackerNew?: boolean;
  readonly isDefenderNew?: boolean;
}

/** Without a team, the row is deleted. */
const writeDefence = writer<{ season?: number; rating?: number; team?: string }>({
  columns: { season: 'int', rating: 'int', team: 'text' },
  key: () => '',
  sql: (source) => [
    `INSERT INTO defences (guild_id, season, rating, team) SELECT * FROM ${source} WHERE team IS NOT NULL
     ON CONFLICT (guild_id) DO UPDATE SET season = excluded.season, rating = excluded.rating, team = excluded.team`,
    `DELETE FROM defences WHERE guild_id = ANY (ARRAY(SELECT actor FROM ${source} WHERE team IS NULL))`,
  ],
});

/** Lets others find the guild's defence at its present rating. */
export function publishDefence(guild: Guild, { season, rating }: ArenaRecord): void {
  const { defence } = guild.state;
  if (defence) guild.write(writeDefence({ season, rating, team: JSON.stringify(defence) }));
}

/** Takes the guild out of matchmaking and off the board. Its state keeps the record and the defence. */
export function withdraw(guild: Guild): void {
  guild.write(writeDefence({}));
  publishStanding(guild);
}

export function rejoin(guild: Guild): void {
  const { record } = guild.state;
  if (record) publishStanding(guild, record);
  publishDefence(guild, recordIn(guild, record?.season ?? 0));
}

/** A result that arrives after its season has ended counts for nothing. */
const counts = ({ now, state, isBanned }: Guild, season: Season) =>
  now < season.endsAt && (state.record?.season ?? 0) <= season.number && !isBanned;

function store(guild: Guild, record: ArenaRecord): void {
  guild.set({ record });
  publishStanding(guild, record);
  publishDefence(guild, record);
}

/** `score` is 1 for a win, a half for a draw and 0 for a loss. */
const resultOf = (score: number) => (score === 1 ? 'win' : score === 0 ? 'loss' : 'draw');

const TALLIES = { win: 'wins', loss: 'losses', draw: 'draws' } as const;

function recordResult(guild: Guild, season: Season, score: number, change: number, side: Side): void {
  if (!counts(guild, season) || guild.state.defence === null) return;
  const before = recordIn(guild, season.number);
  const result = resultOf(score);
  const tally = TALLIES[result];
  const record = { ...withChange(before, change, side), [tally]: before[tally] + 1 };
  store(guild, record);
  guild.emit('arena.rated', { season: season.number, rating: record.rating, change, result });
}

const { messages } = arenaContract;

/** Gives the attacker's change of rating, which is the defender's with the other sign. */
export function settleDuel(guild: Guild, { id: battleId, defenderId, winner, data }: BattleEnd<Duel>) {
  const { season, defenderRating, stake, defenderSources = {}, isAttackerNew = false, isDefenderNew = false } = data;
  if (!winner || !defenderId) return { ratingChange: null };
  if (!counts(guild, season)) return { ratingChange: 0 };
  const score = winner === 'a' ? 1 : winner === 'b' ? 0 : 0.5;
  // From the attacker's rating as it is now, so that attacks started together gain no more than one after another.
  const mine = recordIn(guild, season.number);
  const expected = 1 / (1 + 10 ** ((defenderRating - mine.rating) / 400));
  const attack = { isDefence: false, isOpponentNew: isDefenderNew };
  const earned = capped(guild, Math.round(stake * (score - expected)), mine, attack);
  // Subtracting from zero changes the sign without ever giving -0.
  const defenderChange = capped(guild, 0 - earned, defenderSources, { isDefence: true, isOpponentNew: isAttackerNew });
  const change = 0 - defenderChange;
  recordResult(guild, season, score, change, attack);
  const result = { battleId, season, score: 1 - score, change: 0 - change, isAttackerNew, isDefenderNew };
  guild.send(messages.defended, defenderId, result);
  return { ratingChange: change };
}

/** Attacks that began together may pass a cap between them. The attacker then takes back its part of the excess. */
export function defended(guild: Guild, result: MessageInput<typeof messages.defended>): void {
  const { battleId, season, score, isAttackerNew = false, isDefenderNew = false } = result;
  const side = { isDefence: true, isOpponentNew: isAttackerNew };
  const change = capped(guild, result.change, recordIn(guild, season.number), side);
  recordResult(guild, season, score, change, side);
  const attack = { battleId, attackerId: guild.senderId, ratingChange: change };
  guild.push('arena.defended', attack);
  guild.emit('arena.defended', { ...attack, result: resultOf(score) });
  if (change !== result.change)
    guild.send(messages.corrected, guild.senderId, { season, change: result.change - change, isDefenderNew });
}

export function corrected(
  guild: Guild,
  { season, change, isDefenderNew }: MessageInput<typeof messages.corrected>,
): void {
  if (!counts(guild, season) || guild.state.defence === null) return;
  store(guild, withChange(recordIn(guild, season.number), change, { isDefence: false, isOpponentNew: isDefenderNew }));
}
