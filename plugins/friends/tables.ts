export const migrations = [
  `CREATE TABLE guild_blocks (
     guild_id uuid NOT NULL, blocked_id uuid NOT NULL, at timestamptz(3) NOT NULL, PRIMARY KEY (guild_id, blocked_id));
   CREATE INDEX guild_blocks_blocked ON guild_blocks (blocked_id, guild_id)`,
];
