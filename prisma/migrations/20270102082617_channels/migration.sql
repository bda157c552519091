-- An alliance's chat becomes one kind of channel.
ALTER TABLE "chat" RENAME COLUMN "alliance_id" TO "channel";
ALTER TABLE "chat" ALTER COLUMN "channel" TYPE TEXT USING 'alliance:' || "channel",
ADD COLUMN "battle_id" UUID,
ADD COLUMN "withheld" BOOLEAN NOT NULL DEFAULT false;
ALTER INDEX "chat_guild_id_alliance_id_number_idx" RENAME TO "chat_guild_id_channel_number_idx";
CREATE INDEX "chat_battle_id_idx" ON "chat"("battle_id");

-- An alliance that has yet to hear of a guild's deletion will no longer erase its chat.
DELETE FROM "chat" WHERE "guild_id" IN (SELECT "sender_id" FROM "outbox" WHERE "op" = 'alliance.guildGone');
