-- Conditions read a guild's alliance from its own document.
UPDATE guilds
SET document = jsonb_set(document, '{plugins}', coalesce(document -> 'plugins', '{}') || jsonb_build_object(
  'alliances', jsonb_build_object('version', 1, 'state', jsonb_build_object('allianceId', memberships.alliance_id))))
FROM memberships
WHERE memberships.guild_id = guilds.id AND document ->> 'deletedAt' IS NULL;
