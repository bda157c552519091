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
    "name" TEXT NOT NULL,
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
CREATE TABLE "activations" (
    "id" SERIAL NOT NULL,
    "hash" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "source" TEXT NOT NULL,
    "announced" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "activations_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "battles" (
    "id" UUID NOT NULL,
    "guild_id" UUID NOT NULL,
    "encounter_id" TEXT,
    "defender_id" UUID,
    "status" TEXT NOT NULL,
    "input" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "release" TEXT NOT NULL,
    "engine_version" INTEGER NOT NULL,
    "cost" JSONB NOT NULL,
    "terms" JSONB NOT NULL,
    "rewards" JSONB,
    "rating_change" INTEGER,
    "choice_id" UUID,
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

-- CreateTable
CREATE TABLE "seasons" (
    "number" INTEGER NOT NULL,
    "ends_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "seasons_pkey" PRIMARY KEY ("number")
);

-- CreateTable
CREATE TABLE "standings" (
    "guild_id" UUID NOT NULL,
    "season" INTEGER NOT NULL,
    "rating" INTEGER NOT NULL,
    "wins" INTEGER NOT NULL,
    "losses" INTEGER NOT NULL,

    CONSTRAINT "standings_pkey" PRIMARY KEY ("guild_id","season")
);

-- CreateTable
CREATE TABLE "defences" (
    "guild_id" UUID NOT NULL,
    "season" INTEGER NOT NULL,
    "rating" INTEGER NOT NULL,
    "team" TEXT NOT NULL,

    CONSTRAINT "defences_pkey" PRIMARY KEY ("guild_id")
);

-- CreateTable
CREATE TABLE "mail" (
    "id" BIGSERIAL NOT NULL,
    "guild_id" UUID,
    "subject" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "details" JSONB NOT NULL,
    "attachments" JSONB NOT NULL,
    "sent_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "expires_at" TIMESTAMPTZ(3),

    CONSTRAINT "mail_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "mail_marks" (
    "guild_id" UUID NOT NULL,
    "mail_id" BIGINT NOT NULL,
    "claimed" BOOLEAN NOT NULL,

    CONSTRAINT "mail_marks_pkey" PRIMARY KEY ("guild_id","mail_id")
);

-- CreateTable
CREATE TABLE "alliances" (
    "id" UUID NOT NULL,
    "slug" TEXT,
    "document" JSONB NOT NULL,

    CONSTRAINT "alliances_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "memberships" (
    "guild_id" UUID NOT NULL,
    "alliance_id" UUID NOT NULL,
    "role_id" TEXT NOT NULL,
    "joined_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "memberships_pkey" PRIMARY KEY ("guild_id")
);

-- CreateTable
CREATE TABLE "alliance_requests" (
    "alliance_id" UUID NOT NULL,
    "guild_id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "alliance_requests_pkey" PRIMARY KEY ("alliance_id","guild_id")
);

-- CreateTable
CREATE TABLE "chat" (
    "alliance_id" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "guild_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "chat_pkey" PRIMARY KEY ("alliance_id","number")
);

-- CreateIndex
CREATE INDEX "receipts_created_at_idx" ON "receipts"("created_at");

-- CreateIndex
CREATE INDEX "outbox_receiver_id_id_idx" ON "outbox"("receiver_id", "id");

-- CreateIndex
CREATE INDEX "activations_at_id_idx" ON "activations"("at", "id");

-- CreateIndex
CREATE INDEX "battles_unsettled" ON "battles"("guild_id") WHERE (settled_at IS NULL);

-- CreateIndex
CREATE INDEX "battles_guild_id_id_idx" ON "battles"("guild_id", "id");

-- CreateIndex
CREATE INDEX "battles_defender_id_id_idx" ON "battles"("defender_id", "id") WHERE (defender_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "standings_season_rating_guild_id_idx" ON "standings"("season", "rating", "guild_id");

-- CreateIndex
CREATE INDEX "defences_season_rating_guild_id_idx" ON "defences"("season", "rating", "guild_id");

-- CreateIndex
CREATE INDEX "mail_guild_id_id_idx" ON "mail"("guild_id", "id");

-- CreateIndex
CREATE UNIQUE INDEX "alliances_slug_key" ON "alliances"("slug");

-- CreateIndex
CREATE INDEX "alliances_search" ON "alliances"("slug" text_pattern_ops);

-- CreateIndex
CREATE INDEX "memberships_alliance_id_idx" ON "memberships"("alliance_id");

-- CreateIndex
CREATE INDEX "alliance_requests_guild_id_at_idx" ON "alliance_requests"("guild_id", "at");

-- CreateIndex
CREATE INDEX "chat_guild_id_idx" ON "chat"("guild_id");

-- AddForeignKey
ALTER TABLE "shards" ADD CONSTRAINT "shards_epoch_fkey" FOREIGN KEY ("epoch") REFERENCES "leases"("epoch") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "activations" ADD CONSTRAINT "activations_hash_fkey" FOREIGN KEY ("hash") REFERENCES "releases"("hash") ON DELETE RESTRICT ON UPDATE CASCADE;
