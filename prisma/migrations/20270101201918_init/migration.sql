-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateTable
CREATE TABLE "deployment" (
    "only" BOOLEAN NOT NULL DEFAULT true,
    "id" UUID NOT NULL,

    CONSTRAINT "deployment_pkey" PRIMARY KEY ("only")
);

-- CreateTable
CREATE TABLE "leases" (
    "epoch" SERIAL NOT NULL,
    "kinds" TEXT[],
    "host" TEXT,
    "port" INTEGER,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "leases_pkey" PRIMARY KEY ("epoch")
);

-- CreateTable
CREATE TABLE "shards" (
    "kind" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "epoch" INTEGER,

    CONSTRAINT "shards_pkey" PRIMARY KEY ("kind","number")
);

-- CreateTable
CREATE TABLE "actors" (
    "id" UUID NOT NULL,
    "version" BIGINT NOT NULL,
    "push_seq" BIGINT NOT NULL,

    CONSTRAINT "actors_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "receipts" (
    "actor_id" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "answer" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "receipts_pkey" PRIMARY KEY ("actor_id","key")
);

-- CreateTable
CREATE TABLE "outbox" (
    "id" BIGSERIAL NOT NULL,
    "sender_kind" TEXT NOT NULL,
    "sender_id" UUID NOT NULL,
    "receiver_kind" TEXT NOT NULL,
    "receiver_id" UUID NOT NULL,
    "receiver_shard" INTEGER NOT NULL,
    "op" TEXT NOT NULL,
    "input" TEXT NOT NULL,
    "goods" JSONB NOT NULL,

    CONSTRAINT "outbox_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "identities" (
    "provider" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "guild_id" UUID NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "identities_pkey" PRIMARY KEY ("provider","subject")
);

-- CreateTable
CREATE TABLE "guilds" (
    "id" UUID NOT NULL,
    "document" JSONB NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "guilds_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "sessions" (
    "guild_id" UUID NOT NULL,
    "id" UUID NOT NULL,
    "generation" INTEGER NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "sessions_pkey" PRIMARY KEY ("guild_id","id")
);

-- CreateTable
CREATE TABLE "saves" (
    "guild_id" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "version" BIGINT NOT NULL,
    "bytes" INTEGER NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "saves_pkey" PRIMARY KEY ("guild_id","key")
);

-- CreateTable
CREATE TABLE "ledger" (
    "owner_id" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "asset" TEXT NOT NULL,
    "amount" BIGINT NOT NULL,
    "balance" BIGINT NOT NULL,
    "reason" TEXT NOT NULL,
    "reference" TEXT,
    "transfer" BOOLEAN NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ledger_pkey" PRIMARY KEY ("owner_id","number")
);

-- CreateTable
CREATE TABLE "releases" (
    "hash" TEXT NOT NULL,
    "pack" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "releases_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "battles" (
    "id" UUID NOT NULL,
    "guild_id" UUID NOT NULL,
    "encounter_id" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "input" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "release" TEXT NOT NULL,
    "engine_version" INTEGER NOT NULL,
    "cost" JSONB NOT NULL,
    "prize" JSONB NOT NULL,
    "winner" TEXT,
    "ticks" INTEGER,
    "hash" TEXT,
    "log" BYTEA,
    "failure" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "queued_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "settled_at" TIMESTAMPTZ(3),

    CONSTRAINT "battles_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "receipts_created_at_idx" ON "receipts"("created_at");

-- CreateIndex
CREATE INDEX "outbox_receiver_id_id_idx" ON "outbox"("receiver_id", "id");

-- CreateIndex
CREATE INDEX "battles_unsettled" ON "battles"("guild_id") WHERE (settled_at IS NULL);

-- CreateIndex
CREATE INDEX "battles_guild_id_id_idx" ON "battles"("guild_id", "id");

-- AddForeignKey
ALTER TABLE "shards" ADD CONSTRAINT "shards_epoch_fkey" FOREIGN KEY ("epoch") REFERENCES "leases"("epoch") ON DELETE SET NULL ON UPDATE CASCADE;
