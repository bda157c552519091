-- CreateTable
CREATE TABLE "world_closures" (
    "world_id" UUID NOT NULL,
    "status" TEXT NOT NULL,

    CONSTRAINT "world_closures_pkey" PRIMARY KEY ("world_id")
);
