-- AlterTable
ALTER TABLE "activations" ADD COLUMN     "held_because" TEXT,
ADD COLUMN     "position" INTEGER,
ADD COLUMN     "retire" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- CreateIndex
CREATE UNIQUE INDEX "activations_position_key" ON "activations"("position");

-- Until now an activation was live by its time alone. One that is known to have been live counts whatever the clock says.
UPDATE "activations" a SET "position" = past."position"
FROM (
  SELECT "id", row_number() OVER (ORDER BY "at", "id") AS "position" FROM "activations"
  WHERE "at" <= now() OR "announced" OR "source" = 'start'
) past
WHERE a."id" = past."id";

-- What a scheduled activation may strand was kept only in the audit log.
UPDATE "activations" a SET "retire" = ARRAY(SELECT jsonb_array_elements_text(entry."details" -> 'retire'))
FROM "audit_log" entry
WHERE a."position" IS NULL AND entry."action" = 'releases.activate' AND entry."target" = a."hash"
  AND entry."details" ->> 'at' = to_char(a."at" AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"');
