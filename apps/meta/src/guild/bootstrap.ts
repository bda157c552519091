import { toProblem } from '#platform';
import { api, type OutputOf, Problem } from '#protocol';
import type { Game } from '#server';
import { type Handler, query } from './handlers.js';
import type { ReadContext } from './read-context.js';
import { guildView } from './view.js';

type Reply = OutputOf<typeof api.bootstrap>;

const timeOf = ({ now }: ReadContext) => new Date(now).toISOString();

/** Answers `game.bootstrap` with the guild's other handlers, all from one state. */
export function bootstrap(game: Game, handlers: readonly Handler[]): Handler[] {
  const queryOf = (op: string) => handlers.find((handler) => handler.op === op)!.query!;
  const describeContent = queryOf(api.getRelease.name);
  const plugins = game.plugins.map(({ name }) => name);
  const parts = game.operations
    .filter((operation) => operation.bootstrap)
    .map(({ name, input }) => ({ op: name, input, answer: queryOf(name) }));

  /** Catches each part's error, so that one failing part cannot keep the client from starting. */
  async function read(guild: ReadContext, { op, input, answer }: (typeof parts)[number]): Promise<unknown> {
    try {
      guild.plugins.guard(guild, 'player.call', { op, clientVersion: guild.context.call?.clientVersion });
      return await answer(guild, input.parse({}) as never);
    } catch (error) {
      return toProblem(error);
    }
  }

  return [
    query(api.getTime, (guild) => ({ serverTime: timeOf(guild) })),

    query(api.bootstrap, async (guild) => {
      const reply: Reply = {
        serverTime: timeOf(guild),
        plugins,
        guild: guildView(guild),
        content: describeContent(guild, {} as never) as Reply['content'],
        parts: {},
        refused: {},
      };
      const answers = await Promise.all(parts.map((part) => read(guild, part)));
      parts.forEach(({ op }, place) => {
        const answer = answers[place];
        if (answer instanceof Problem) reply.refused[op] = { code: answer.code, detail: answer.message };
        else reply.parts[op] = answer;
      });
      return reply;
    }),
  ];
}
