-- AlterTable
ALTER TABLE "outbox" ADD COLUMN     "receiver_name" TEXT,
ADD COLUMN     "sender_name" TEXT;

-- CreateTable
CREATE TABLE "shared_actors" (
    "id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "document" JSONB NOT NULL,

    CONSTRAINT "shared_actors_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "collection_entries" (
    "owner_id" UUID NOT NULL,
    "collection" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "value" JSONB NOT NULL,

    CONSTRAINT "collection_entries_pkey" PRIMARY KEY ("owner_id","collection","key")
);

-- CreateTable
CREATE TABLE "plugins" (
    "name" TEXT NOT NULL,
    "migrations" TEXT[],
    "erases" BOOLEAN NOT NULL,

    CONSTRAINT "plugins_pkey" PRIMARY KEY ("name")
);

-- An alliance becomes a shared actor, and keeps its id.
INSERT INTO shared_actors (id, kind, name, document)
SELECT id, 'alliance', id::text, jsonb_build_object(
  'version', document->'version',
  'holdings', document->'holdings',
  'ledgerLength', document->'ledgerLength',
  'slice', jsonb_build_object('version', 1, 'state', document - '{format,version,holdings,ledgerLength}'::text[])
) FROM alliances;

-- AlterTable
ALTER TABLE "alliances" DROP COLUMN "document";

-- Guild format 2: each feature's fields move into its plugin's state. A plugin with nothing to keep gets none.
UPDATE guilds SET document = (document - '{purchases,arena,defence,worldIds,homelessIn,marches}'::text[]) || jsonb_build_object(
  'format', 2,
  'plugins', (
    SELECT coalesce(jsonb_object_agg(plugin, jsonb_build_object('version', 1, 'state', state)), '{}')
    FROM (
      SELECT plugin, jsonb_object_agg(field, document->old_field) AS state
      FROM (VALUES
        ('shop', 'purchases', 'purchases'),
        ('arena', 'record', 'arena'),
        ('arena', 'defence', 'defence'),
        ('world', 'worldIds', 'worldIds'),
        ('world', 'homelessIn', 'homelessIn'),
        ('world', 'marches', 'marches')
      ) moves (plugin, field, old_field)
      WHERE document->old_field NOT IN ('null', '[]')
      GROUP BY plugin
    ) states
  )
);

-- A process of an earlier version that is still running must not write the old format back.
ALTER TABLE guilds ADD CONSTRAINT guilds_format CHECK ((document->>'format')::int >= 2);

-- An arena battle that may yet be settled, or tried again, names its kind.
UPDATE battles SET terms = (terms - 'duel') || jsonb_build_object('kind', 'arena', 'data', terms->'duel')
WHERE (settled_at IS NULL OR status = 'failed') AND terms ? 'duel';

-- These features may have rows for any guild so far, which its deletion must clear even if a game leaves them out.
INSERT INTO plugins (name, migrations, erases)
SELECT name, '{}', true FROM unnest(ARRAY['mail', 'arena', 'alliances', 'world']) name WHERE EXISTS (SELECT FROM guilds);
