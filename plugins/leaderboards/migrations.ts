// A period's points gather in `leaderboard_scores`. Closing it turns them into `leaderboard_results`, which stay, and
// `leaderboard_prizes`, which are deleted as they are sent. Times are milliseconds since 1970. An entrant is what a
// board ranks: a guild or an alliance.
export const migrations = [
  `CREATE TABLE leaderboard_periods (
     board_id text NOT NULL, starts_at bigint NOT NULL, ends_at bigint NOT NULL,
     entrants text NOT NULL, cohort_size int, in_cohorts int NOT NULL DEFAULT 0,
     terms text NOT NULL, is_final boolean NOT NULL DEFAULT false,
     PRIMARY KEY (board_id, starts_at));
   CREATE INDEX ON leaderboard_periods (ends_at) WHERE NOT is_final;

   CREATE TABLE leaderboard_scores (
     board_id text NOT NULL, starts_at bigint NOT NULL, entrant_id uuid NOT NULL, guild_id uuid NOT NULL,
     points bigint NOT NULL, first_at bigint NOT NULL, last_at bigint NOT NULL,
     PRIMARY KEY (board_id, starts_at, entrant_id, guild_id)) WITH (fillfactor = 85);
   CREATE INDEX ON leaderboard_scores (guild_id);

   CREATE TABLE leaderboard_cohorts (
     board_id text NOT NULL, starts_at bigint NOT NULL, entrant_id uuid NOT NULL, cohort int NOT NULL,
     PRIMARY KEY (board_id, starts_at, entrant_id));

   CREATE TABLE leaderboard_results (
     board_id text NOT NULL, starts_at bigint NOT NULL, entrant_id uuid NOT NULL,
     cohort int NOT NULL, score bigint NOT NULL, reached_at bigint NOT NULL, rank int NOT NULL,
     PRIMARY KEY (board_id, starts_at, entrant_id));
   CREATE INDEX ON leaderboard_results (entrant_id, board_id, starts_at);

   CREATE TABLE leaderboard_prizes (
     board_id text NOT NULL, starts_at bigint NOT NULL, guild_id uuid NOT NULL,
     entrant_id uuid NOT NULL, score bigint NOT NULL, rank int NOT NULL,
     PRIMARY KEY (board_id, starts_at, guild_id));`,
];
