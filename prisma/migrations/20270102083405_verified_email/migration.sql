-- AlterTable
ALTER TABLE "identities" ADD COLUMN     "displaced_from" TEXT,
ADD COLUMN     "verified_at" TIMESTAMPTZ(3);

-- CreateIndex
CREATE INDEX "identities_displaced_from_idx" ON "identities"("displaced_from") WHERE (displaced_from IS NOT NULL);
