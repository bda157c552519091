-- Most commands rewrite a guild's document. Compressed, and with room on its page, the new row needs no index entries.
ALTER TABLE "guilds" RESET (toast_tuple_target), SET (fillfactor = 70);
