-- DropIndex
DROP INDEX "outbox_receiver_id_id_idx";

-- AlterTable
ALTER TABLE "outbox" ADD COLUMN     "due_at" TIMESTAMPTZ(3) NOT NULL DEFAULT '1970-01-01 00:00:00 +00:00',
ADD COLUMN     "error" TEXT,
ADD COLUMN     "unique_key" TEXT,
ADD COLUMN     "minted" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "parked_at" TIMESTAMPTZ(3),
ADD COLUMN     "retry_at" TIMESTAMPTZ(3),
ADD COLUMN     "tries" INTEGER NOT NULL DEFAULT 0;

-- CreateIndex
CREATE INDEX "outbox_receiver_id_due_at_id_idx" ON "outbox"("receiver_id", "due_at", "id");

-- CreateIndex
CREATE INDEX "outbox_due" ON "outbox"("receiver_kind", "due_at") WHERE (parked_at IS NULL);

-- CreateIndex
CREATE INDEX "outbox_parked" ON "outbox"("id") WHERE (parked_at IS NOT NULL);

-- CreateIndex
CREATE UNIQUE INDEX "outbox_keys" ON "outbox"("receiver_id", "unique_key") WHERE (unique_key IS NOT NULL);

-- A world's loot used to travel in its message's input.
UPDATE outbox SET goods = input::jsonb -> 'load', minted = true, input = (input::jsonb - 'load')::text
WHERE CASE WHEN op = 'world.payOut' THEN input::jsonb ? 'load' END;
