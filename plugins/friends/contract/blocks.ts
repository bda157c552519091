import { done, nothing, operation, timestamp, uuid, z } from '#contract';

const ofGuild = z.strictObject({ guildId: uuid });

export const listBlocks = operation({
  name: 'blocks.list',
  summary: 'List the guilds that this one blocks, newest first',
  method: 'GET',
  path: '/v1/blocks',
  cost: 6,
  input: nothing,
  output: z.object({ blocks: z.array(z.object({ guildId: z.uuid(), name: z.string(), since: timestamp })) }),
});

export const block = operation({
  name: 'blocks.add',
  summary: 'Block a guild',
  description:
    'Its messages, friend requests, invitations and challenges no longer arrive, and it is not told. A friendship ends.',
  method: 'PUT',
  path: '/v1/blocks/:guildId',
  cost: 4,
  input: ofGuild,
  output: done,
  problems: ['not_found', 'no_room'],
});

export const unblock = operation({
  name: 'blocks.remove',
  summary: 'Stop blocking a guild',
  method: 'DELETE',
  path: '/v1/blocks/:guildId',
  cost: 4,
  input: ofGuild,
  output: done,
  problems: ['not_found'],
});
