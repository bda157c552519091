-- Ranks now come from memory. The triggers on "standings" go with their function.
DROP FUNCTION "count_ratings" CASCADE;

-- DropIndex
DROP INDEX "standings_season_rating_guild_id_idx";

-- AlterTable
ALTER TABLE "standings" ADD COLUMN     "reached_at" TIMESTAMPTZ(3);

-- DropTable
DROP TABLE "rating_counts";

-- CreateTable
CREATE TABLE "ranking_changes" (
    "xid" BIGINT NOT NULL,
    "changes" TEXT[],

    CONSTRAINT "ranking_changes_pkey" PRIMARY KEY ("xid")
);

-- CreateIndex
CREATE INDEX "standings_season_guild_id_idx" ON "standings"("season", "guild_id");
