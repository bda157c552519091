-- AlterTable
ALTER TABLE "battles" ADD COLUMN     "live" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "live_commands" (
    "battle_id" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "tick" INTEGER NOT NULL,
    "side" TEXT NOT NULL,
    "command" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "live_commands_pkey" PRIMARY KEY ("battle_id","number")
);

-- CreateTable
CREATE TABLE "challenges" (
    "challenger_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "opponent_id" UUID NOT NULL,
    "clock" TEXT NOT NULL,
    "team" TEXT,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "challenges_pkey" PRIMARY KEY ("challenger_id")
);

-- CreateTable
CREATE TABLE "rating_counts" (
    "id" BIGSERIAL NOT NULL,
    "season" INTEGER NOT NULL,
    "rating" INTEGER NOT NULL,
    "guilds" INTEGER NOT NULL,

    CONSTRAINT "rating_counts_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "challenges_id_key" ON "challenges"("id");

-- CreateIndex
CREATE INDEX "challenges_opponent_id_expires_at_idx" ON "challenges"("opponent_id", "expires_at");

-- CreateIndex
CREATE INDEX "rating_counts_season_rating_idx" ON "rating_counts"("season", "rating");

-- Keeps "rating_counts" in step with "standings", whoever writes to it.
CREATE FUNCTION "count_ratings"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "rating_counts" ("season", "rating", "guilds")
  SELECT "season", "rating", count(*) * TG_ARGV[0]::int FROM "changed" GROUP BY "season", "rating";
  RETURN NULL;
END $$;

CREATE TRIGGER "count_inserted" AFTER INSERT ON "standings" REFERENCING NEW TABLE AS "changed" EXECUTE FUNCTION "count_ratings"('1');
CREATE TRIGGER "count_raised" AFTER UPDATE ON "standings" REFERENCING NEW TABLE AS "changed" EXECUTE FUNCTION "count_ratings"('1');
CREATE TRIGGER "count_left" AFTER UPDATE ON "standings" REFERENCING OLD TABLE AS "changed" EXECUTE FUNCTION "count_ratings"('-1');
CREATE TRIGGER "count_deleted" AFTER DELETE ON "standings" REFERENCING OLD TABLE AS "changed" EXECUTE FUNCTION "count_ratings"('-1');

INSERT INTO "rating_counts" ("season", "rating", "guilds") SELECT "season", "rating", count(*) FROM "standings" GROUP BY "season", "rating";
