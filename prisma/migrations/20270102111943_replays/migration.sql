-- CreateTable
CREATE TABLE "replays" (
    "battle_id" UUID NOT NULL,
    "log" BYTEA NOT NULL,

    CONSTRAINT "replays_pkey" PRIMARY KEY ("battle_id")
);

-- A log is compressed already, and one that fits a page stays in its row.
ALTER TABLE "replays" ALTER COLUMN "log" SET STORAGE EXTERNAL, SET (toast_tuple_target = 8160);

INSERT INTO "replays" SELECT "id", "log" FROM "battles" WHERE "log" IS NOT NULL ORDER BY "id";

-- AlterTable
ALTER TABLE "battles" DROP COLUMN "log";

-- Most commands rewrite a guild's document, and compressing it each time costs more than writing it whole.
ALTER TABLE "guilds" SET (toast_tuple_target = 8160);
