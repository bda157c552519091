// A commit adds its events to `webhook_inbox`. From there they move to `webhook_events`, which is the feed, and get a
// row of `webhook_deliveries` for each endpoint, until that endpoint has taken them.
export const migrations = [
  `CREATE TABLE webhook_inbox (
     number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     id uuid NOT NULL, type text NOT NULL, at timestamptz NOT NULL, actor_kind text NOT NULL, actor_id text NOT NULL,
     data text NOT NULL, mentions text[], endpoints text[] NOT NULL);

   CREATE TABLE webhook_events (
     position bigint PRIMARY KEY,
     id uuid NOT NULL, type text NOT NULL, at timestamptz NOT NULL, actor_kind text NOT NULL, actor_id text NOT NULL,
     data text NOT NULL, mentions text[]);
   CREATE INDEX ON webhook_events (actor_id, position);
   CREATE INDEX ON webhook_events USING gin (mentions) WHERE mentions IS NOT NULL;

   CREATE TABLE webhook_feed (
     id boolean PRIMARY KEY DEFAULT true CHECK (id), last_position bigint NOT NULL, expired_position bigint NOT NULL);
   INSERT INTO webhook_feed (last_position, expired_position) VALUES (0, 0);

   CREATE TABLE webhook_deliveries (
     id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
     position bigint NOT NULL, endpoint text NOT NULL, due_at timestamptz, tries int NOT NULL DEFAULT 0,
     failed_at timestamptz, status int, error text);
   CREATE INDEX ON webhook_deliveries (endpoint, due_at, id);
   CREATE INDEX ON webhook_deliveries (position);
   CREATE INDEX ON webhook_deliveries (id) WHERE failed_at IS NOT NULL;

   CREATE TABLE webhook_disabled_endpoints (name text PRIMARY KEY);`,
  'ALTER TABLE webhook_inbox ADD facts text; ALTER TABLE webhook_events ADD facts text',
];
