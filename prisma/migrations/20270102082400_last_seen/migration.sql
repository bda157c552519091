-- CreateTable
CREATE TABLE "last_seen" (
    "guild_id" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "last_seen_pkey" PRIMARY KEY ("guild_id")
);

-- A session lasts 60 days from its last refresh, so its end tells when the guild was last in use.
INSERT INTO last_seen (guild_id, at) SELECT guild_id, max(expires_at) - interval '1440 hours' FROM sessions GROUP BY guild_id;

-- A guild that has signed out has no session. Its last ledger entry keeps it from counting as one that never came back.
INSERT INTO last_seen (guild_id, at)
SELECT id, latest.at FROM guilds, LATERAL (SELECT at FROM ledger WHERE owner_id = id ORDER BY number DESC LIMIT 1) latest
WHERE name <> '' AND NOT EXISTS (SELECT FROM last_seen WHERE guild_id = id);
