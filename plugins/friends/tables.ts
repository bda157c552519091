export const migrations = [
  `CREATE TABLE guild_blocks (
     guild_id uuid NOT NULL, blocked_id uuid NOT NULL, at timestamptz(3) NOT NULL, PRIMARY KEY (guild_id, blocked_id));
   CREATE INDEX guild_blocks_blocked ON guild_blocks (blocked_id, guild_id)`,
  // A request and the friendship that it becomes are one row. Two guilds have one row at most, whoever asked.
  `CREATE TABLE friendships (
     requester_id uuid NOT NULL, addressee_id uuid NOT NULL, is_accepted boolean NOT NULL, at timestamptz(3) NOT NULL,
     PRIMARY KEY (requester_id, addressee_id));
   CREATE UNIQUE INDEX friendships_pair ON friendships (least(requester_id, addressee_id), greatest(requester_id, addressee_id));
   CREATE INDEX friendships_addressee ON friendships (addressee_id, is_accepted, at)`,
];
