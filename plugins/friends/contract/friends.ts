import { battleView, done, nothing, operation, timestamp, uuid, z } from '#contract';

const ofGuild = z.strictObject({ guildId: uuid });

const acquaintance = z.object({
  guildId: z.uuid(),
  name: z.string(),
  level: z.int().describe('The fact `level`, or 0 in a game without one.'),
  since: timestamp,
});

export const list = operation({
  name: 'friends.list',
  summary: 'List the friends, with who is online, and the open requests',
  method: 'GET',
  path: '/v1/friends',
  cost: 16,
  input: nothing,
  output: z.object({
    friends: z.array(
      acquaintance.extend({
        online: z.boolean().describe('Has a socket open.'),
        lastSeenAt: timestamp.describe('Up to five minutes behind.'),
      }),
    ),
    received: z.array(acquaintance).describe('The latest 100.'),
    sent: z.array(acquaintance),
    maxFriends: z.int().describe('Requests that were sent count too.'),
  }),
});

export const request = operation({
  name: 'friends.request',
  summary: 'Ask a guild to be friends',
  description: 'If it has asked first, this accepts its request.',
  method: 'POST',
  path: '/v1/friends/requests',
  cost: 6,
  input: ofGuild,
  output: z.object({ status: z.enum(['requested', 'friends']) }),
  problems: ['not_found', 'already_there', 'forbidden', 'muted', 'no_room', 'locked'],
});

export const accept = operation({
  name: 'friends.accept',
  summary: 'Accept a request',
  method: 'POST',
  path: '/v1/friends/requests/:guildId/accept',
  cost: 6,
  input: ofGuild,
  output: done,
  problems: ['not_found', 'no_room'],
});

export const decline = operation({
  name: 'friends.decline',
  summary: 'Decline a request, or withdraw one',
  method: 'DELETE',
  path: '/v1/friends/requests/:guildId',
  cost: 4,
  input: ofGuild,
  output: done,
  problems: ['not_found'],
});

export const remove = operation({
  name: 'friends.remove',
  summary: 'End a friendship',
  method: 'DELETE',
  path: '/v1/friends/:guildId',
  cost: 4,
  input: ofGuild,
  output: done,
  problems: ['not_found'],
});

export const battle = operation({
  name: 'friends.battle',
  summary: "Fight a friend's lineup, for nothing",
  description:
    'It costs nothing, pays nothing and counts for nothing. The friend need not be online, and can watch it.',
  method: 'POST',
  path: '/v1/friends/:guildId/battles',
  cost: 20,
  status: 202,
  input: ofGuild,
  output: battleView,
  problems: ['not_found', 'no_opponent', 'lineup_not_ready', 'retired', 'in_use', 'too_many_pending'],
});
