export const migrations = [
  `-- What has happened and is not rolled up yet.
   CREATE TABLE analytics_facts (
     id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, guild_id uuid NOT NULL, fact jsonb NOT NULL);

   -- What the rollup must remember of a guild to count it once. The free space lets updates stay on their page.
   CREATE TABLE analytics_guilds (guild_id uuid PRIMARY KEY, history jsonb NOT NULL) WITH (fillfactor = 80);

   CREATE TABLE analytics_totals (
     metric text COLLATE "C", subject text COLLATE "C", day int, detail text COLLATE "C", value numeric NOT NULL,
     PRIMARY KEY (metric, subject, day, detail)) WITH (fillfactor = 80);

   -- One row: how far the ledger is rolled up. Whoever locks it does the rollup.
   CREATE TABLE analytics_progress (ledger_position bigint PRIMARY KEY);
   INSERT INTO analytics_progress VALUES (0);

   -- The first whole day on which activity, or a funnel, was counted.
   CREATE TABLE analytics_starts (name text PRIMARY KEY, day int NOT NULL);`,

  `-- The order of the arms says which is the control, and the results outlast the experiment's file.
   CREATE TABLE analytics_experiments (id text PRIMARY KEY, arm_ids text[] NOT NULL);`,
];
