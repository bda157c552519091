-- AlterTable
ALTER TABLE "mail" ADD COLUMN     "choice_table_id" TEXT,
ADD COLUMN     "loot_table_id" TEXT;

-- AlterTable
ALTER TABLE "mail_marks" ADD COLUMN     "rewards" JSONB;
