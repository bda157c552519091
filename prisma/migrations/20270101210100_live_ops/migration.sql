-- AlterTable
ALTER TABLE "guilds" ADD COLUMN     "slug" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "releases" ADD COLUMN     "note" TEXT NOT NULL DEFAULT '';

-- AlterTable
ALTER TABLE "battles" ADD COLUMN     "retry_id" UUID;

-- CreateTable
CREATE TABLE "operators" (
    "id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "password_hash" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "operators_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "credentials" (
    "id" UUID NOT NULL,
    "operator_id" UUID NOT NULL,
    "name" TEXT,
    "role" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3),

    CONSTRAINT "credentials_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "audit_log" (
    "id" BIGSERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "operator" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "target" TEXT,
    "reason" TEXT NOT NULL,
    "details" JSONB NOT NULL,

    CONSTRAINT "audit_log_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "samples" (
    "id" BIGSERIAL NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "values" JSONB NOT NULL,

    CONSTRAINT "samples_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "lab_runs" (
    "id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "release" TEXT NOT NULL,
    "base" TEXT,
    "battles" INTEGER NOT NULL,
    "operator" TEXT NOT NULL,
    "failure" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "lab_runs_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "lab_parts" (
    "run_id" UUID NOT NULL,
    "number" INTEGER NOT NULL,
    "battles" INTEGER NOT NULL,
    "task" JSONB NOT NULL,
    "result" JSONB,
    "queued_at" TIMESTAMPTZ(3),
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "lab_parts_pkey" PRIMARY KEY ("run_id","number")
);

-- CreateIndex
CREATE UNIQUE INDEX "operators_name_key" ON "operators"("name");

-- CreateIndex
CREATE INDEX "audit_log_target_id_idx" ON "audit_log"("target", "id");

-- CreateIndex
CREATE INDEX "audit_log_operator_id_idx" ON "audit_log"("operator", "id");

-- CreateIndex
CREATE INDEX "samples_at_idx" ON "samples"("at");

-- CreateIndex
CREATE INDEX "lab_parts_open" ON "lab_parts"("run_id", "number") WHERE (finished_at IS NULL);

-- CreateIndex
CREATE INDEX "guilds_search" ON "guilds"("slug" text_pattern_ops);

-- CreateIndex
CREATE INDEX "guilds_created_at_id_idx" ON "guilds"("created_at", "id");

-- CreateIndex
CREATE INDEX "ledger_grants" ON "ledger"("owner_id", "reference") WHERE (reason = 'operator.grant');

-- CreateIndex
CREATE INDEX "battles_failed" ON "battles"("id") WHERE (status = 'failed');

-- AddForeignKey
ALTER TABLE "lab_parts" ADD CONSTRAINT "lab_parts_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "lab_runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

UPDATE "guilds" SET "slug" = lower("name");

-- The audit log only grows. A row may lose what it says about a deleted player, and nothing else.
CREATE FUNCTION "audit_log_guard"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'UPDATE' AND (NEW.id, NEW.at, NEW.operator, NEW.action) = (OLD.id, OLD.at, OLD.operator, OLD.action)
        AND NEW.target IS NULL AND NEW.reason = '' AND NEW.details = '{}' THEN
        RETURN NEW;
    END IF;
    RAISE EXCEPTION 'The audit log is append-only.';
END $$;

CREATE TRIGGER "append_only" BEFORE UPDATE OR DELETE ON "audit_log" FOR EACH ROW EXECUTE FUNCTION "audit_log_guard"();
