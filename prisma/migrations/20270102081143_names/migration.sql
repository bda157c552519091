-- CreateTable
CREATE TABLE "names" (
    "owner_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "written_key" TEXT,
    "capitals_key" TEXT,
    "is_checked" BOOLEAN,

    CONSTRAINT "names_pkey" PRIMARY KEY ("owner_id","kind")
);

-- CreateIndex
CREATE INDEX "names_without_keys" ON "names"("kind") WHERE (written_key IS NULL);

-- CreateIndex
CREATE UNIQUE INDEX "names_written_key_kind_is_checked_key" ON "names"("written_key", "kind", "is_checked") WHERE (written_key IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "names_capitals_key_kind_is_checked_key" ON "names"("capitals_key", "kind", "is_checked") WHERE (capitals_key IS NOT NULL);

-- The names that are stored stay, duplicates too. A server makes their keys after it has started.
INSERT INTO names (owner_id, kind, name)
SELECT id, 'guild', name FROM guilds WHERE name NOT IN ('', 'Guild ' || left(id::text, 8))
UNION ALL
SELECT id, 'alliance', document #>> '{slice,state,name}' FROM alliances JOIN shared_actors USING (id) WHERE slug IS NOT NULL
UNION ALL
SELECT id, 'world', name FROM worlds;
