-- AlterTable
ALTER TABLE "ledger" ADD COLUMN     "position" BIGSERIAL NOT NULL;

-- CreateIndex
CREATE INDEX "ledger_position_idx" ON "ledger"("position");
