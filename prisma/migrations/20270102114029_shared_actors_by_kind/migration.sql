-- CreateIndex
CREATE INDEX "shared_actors_kind_name_idx" ON "shared_actors"("kind", "name");
