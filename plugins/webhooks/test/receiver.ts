// A studio's endpoint, and a plugin whose events a test can cause at will.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { defineContract, z } from 'guildhall/contract';
import { defineActor, definePlugin, Problem } from 'guildhall/server';

export const newSecret = () => `whsec_${randomBytes(32).toString('base64')}`;

/** Each path keeps what it got in `requests(path)`, and answers with `answers[path]` or else 204. */
export async function startReceiver(host = '127.0.0.1') {
  const [got, answers] = [[], {}];
  async function take(request, response) {
    const { url: path, headers } = request;
    const body = await text(request);
    got.push({ path, headers, body, event: JSON.parse(body) });
    if (answers[path]) answers[path](response);
    else response.writeHead(204).end();
  }
  const server = createServer((request, response) => void take(request, response));
  await once(server.listen(0, host), 'listening');
  return {
    url: `http://${host}:${server.address().port}`,
    answers,
    requests: (path) => got.filter((request) => request.path === path),
    close: () => server.close().closeAllConnections(),
  };
}

export const answer = (status, headers?) => (response) => response.writeHead(status, headers).end('a private body');

const said = z.object({ words: z.string() });
const contract = defineContract({
  name: 'horn',
  operations: {
    blow: {
      summary: 'Emit an event',
      method: 'POST',
      path: '/v1/horn',
      input: z.strictObject({
        event: z.string().default('horn.blown'),
        words: z.string().default(''),
        times: z.int().default(1),
        refuse: z.boolean().default(false),
      }),
      output: z.object({}),
    },
    shout: { summary: 'Shout at the cliff', method: 'POST', path: '/v1/horn/cliff', input: said, output: z.object({}) },
  },
  messages: { echo: { to: 'cliff', input: said } },
  events: { blown: said, dropped: said, echoed: said.extend({ guildId: z.string() }) },
});

const cliff = defineActor(contract, {
  kind: 'cliff',
  state: z.object({}),
  messages: { echo: (actor, { words }) => actor.emit('horn.echoed', { words, guildId: actor.senderId }) },
});

export const horn = definePlugin(contract, {
  actors: [cliff],
  operations: {
    blow(guild, { event, words, times, refuse }) {
      for (let count = 0; count < times; count++) guild.emit(event, { words });
      if (refuse) throw new Problem('locked', 'The horn is stuck.');
      return {};
    },
    shout(guild, input) {
      guild.send(contract.messages.echo, 'north', input);
      return {};
    },
  },
});
