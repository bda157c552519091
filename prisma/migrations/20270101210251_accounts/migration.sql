-- DropIndex
DROP INDEX "chat_guild_id_idx";

-- AlterTable
ALTER TABLE "identities" ADD COLUMN     "password_hash" TEXT;

-- CreateTable
CREATE TABLE "bans" (
    "guild_id" UUID NOT NULL,
    "reason" TEXT NOT NULL,
    "until" TIMESTAMPTZ(3),
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "bans_pkey" PRIMARY KEY ("guild_id")
);

-- CreateIndex
CREATE INDEX "bans_until_idx" ON "bans"("until");

-- CreateIndex
CREATE INDEX "bans_at_guild_id_idx" ON "bans"("at", "guild_id");

-- CreateIndex
CREATE INDEX "identities_guild_id_idx" ON "identities"("guild_id");

-- CreateIndex
CREATE INDEX "chat_guild_id_alliance_id_number_idx" ON "chat"("guild_id", "alliance_id", "number");
