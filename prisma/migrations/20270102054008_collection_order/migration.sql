-- A collection is listed in the order of its keys' bytes, whatever the database's language.
ALTER TABLE "collection_entries" ALTER COLUMN "key" TYPE TEXT COLLATE "C";
