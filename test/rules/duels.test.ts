import { expect, test } from 'vitest';
import { leave, players, shareServer } from '../support/plugins.js';

let server;
shareServer({ plugins: [] }, (started) => (server = started));

test.each(['a', 'b'])('a guild that is deleted on side %s of a live duel loses it', async (side) => {
  const [a, b] = await players(server, 2);
  const { id } = await b.live.challenge({ opponentId: a.guildId });
  await a.live.accept({ id });
  await leave(side === 'a' ? a : b);
  await server.settle();
  expect(await (side === 'a' ? b : a).outcome(id)).toMatchObject({ status: 'done', winner: side === 'a' ? 'b' : 'a' });
});
