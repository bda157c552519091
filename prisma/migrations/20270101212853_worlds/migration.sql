-- AlterTable
ALTER TABLE "battles" ADD COLUMN     "world_id" UUID;

-- CreateTable
CREATE TABLE "worlds" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "width" INTEGER NOT NULL,
    "height" INTEGER NOT NULL,
    "map" BYTEA NOT NULL,
    "seed" TEXT NOT NULL,
    "clock" BIGINT NOT NULL,
    "last_id" INTEGER NOT NULL DEFAULT 0,
    "revision" BIGINT NOT NULL DEFAULT 0,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "worlds_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "world_objects" (
    "world_id" UUID NOT NULL,
    "id" INTEGER NOT NULL,
    "document" TEXT NOT NULL,

    CONSTRAINT "world_objects_pkey" PRIMARY KEY ("world_id","id")
);

-- CreateTable
CREATE TABLE "world_reports" (
    "guild_id" UUID NOT NULL,
    "world_id" UUID NOT NULL,
    "battle_id" UUID NOT NULL,
    "document" JSONB NOT NULL,

    CONSTRAINT "world_reports_pkey" PRIMARY KEY ("guild_id","world_id","battle_id")
);
