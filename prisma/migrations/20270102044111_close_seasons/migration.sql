-- AlterTable
ALTER TABLE "seasons" ADD COLUMN     "closed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "opened_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP;

UPDATE "seasons" SET "closed" = true WHERE "number" < (SELECT max("number") FROM "seasons");
