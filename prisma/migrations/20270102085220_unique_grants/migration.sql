-- CreateTable
CREATE TABLE "unique_grants" (
    "reference_hash" TEXT NOT NULL,
    "guild_id" UUID NOT NULL,

    CONSTRAINT "unique_grants_pkey" PRIMARY KEY ("reference_hash")
);
