-- CreateTable
CREATE TABLE "name_words" (
    "owner_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "words" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "name_words_pkey" PRIMARY KEY ("kind","words","owner_id")
);

-- CreateIndex
CREATE INDEX "name_words_owner_id_idx" ON "name_words"("owner_id");

-- AddForeignKey
ALTER TABLE "name_words" ADD CONSTRAINT "name_words_owner_id_kind_fkey" FOREIGN KEY ("owner_id", "kind") REFERENCES "names"("owner_id", "kind") ON DELETE CASCADE ON UPDATE CASCADE;

-- A server makes the words of each name that lacks its keys.
UPDATE names SET written_key = NULL, capitals_key = NULL WHERE written_key IS NOT NULL;
