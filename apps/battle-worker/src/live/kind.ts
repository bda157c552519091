// Commands change the match in place. So reads of it are commands too, which keeps them from seeing uncommitted
// changes.
import type { ActorKind, Command, Context, Router, Write } from '#actors';
import { FORFEIT_BATTLE, LIVE_BATTLE, SETTLE_BATTLE, VOID_BATTLE, WAKE_BATTLE } from '#battles';
import type { PackFormat } from '#content';
import { GUILD, log, type Waiters } from '#platform';
import { api, type InputOf, Problem } from '#protocol';
import type { TeamName } from '#sim';
import type { Database } from '#store';
import { done, failed, settlementKey } from '../settlement.js';
import { endedMatches, liveLoader, type LiveState, writeEntry } from './load.js';
import type { Entry, Match } from './match.js';
import type { Broadcaster } from './broadcaster.js';

const READ_STATE = 'live.look';

interface MatchContext {
  readonly match: Match;
  readonly side: TeamName;
  readonly now: number;
  readonly record: (entry: Entry) => void;
}

interface Services {
  readonly broadcaster: Broadcaster;
  readonly ended: ReturnType<typeof endedMatches>;
}

const sideOf = ({ players }: LiveState, { call, from }: Context): TeamName =>
  (call?.by ?? from?.id) === players.b ? 'b' : 'a';
const voided = () => new Problem('battle_voided', 'It could not go on. If it had not settled, its cost is refunded.');

/**
 * Wraps a command: advances the match to the present, runs the command, and sends the guild the outcome if the match
 * has ended or failed.
 */
const turn =
  <Input>(
    { broadcaster, ended }: Services,
    act: (move: MatchContext, input: Input) => unknown,
  ): Command<LiveState, Input> =>
  (before, input, context) => {
    const { id, now } = context;
    let { match, failure } = before;
    const writes: Write[] = [];
    let reply: unknown = voided();
    try {
      if (match) {
        const playing = match;
        const record = (entry: Entry) => {
          playing.apply(entry);
          writes.push(writeEntry(playing.entries, entry));
        };
        broadcaster.watch(match);
        match.catchUp(now);
        reply = act({ match, side: sideOf(before, context), now, record }, input);
      }
    } catch (error) {
      if (error instanceof Problem) reply = error;
      else [match, failure] = [undefined, error];
    }
    const ends = !before.over && (!match || match.sim.winner !== undefined);
    if (ends && !match) log.error({ err: failure, battle: id }, 'a live battle was voided');
    const state = ends ? { ...before, match, failure, over: true } : before;
    const settlement = ends && (match ? done(id, match.sim.result()) : failed(id, failure));
    const messages = settlement
      ? [
          {
            to: { kind: GUILD, id: before.players.a ?? '' },
            op: SETTLE_BATTLE,
            input: settlement,
            key: settlementKey(id),
          },
        ]
      : [];
    const committed = () => {
      if (match?.sim.winner) ended.set(id, match);
      broadcaster.publish(id, state);
    };
    return { reply, state, writes, messages, committed };
  };

export function liveKind(
  database: Database,
  format: PackFormat,
  router: Router,
  broadcaster: Broadcaster,
  waiters: Waiters<void>,
): ActorKind<LiveState> {
  const services = { broadcaster, ended: endedMatches() };
  return {
    name: LIVE_BATTLE,
    load: liveLoader(database, format, services.ended),
    shouldEvict: ({ over }) => over,
    admit({ players }, { id, by }) {
      if (by !== undefined && by !== players.a && by !== players.b)
        throw new Problem('not_found', `The guild has no live battle ${id}.`);
    },
    reads: {
      async [api.getLiveState.name](state, input: InputOf<typeof api.getLiveState>, context) {
        const { match, over } = state;
        const quiet = match && !over && broadcaster.cursor(match, sideOf(state, context)) <= input.cursor;
        if (quiet && input.wait > 0) await waiters.wait(context.id, input.wait);
        return router.call({ kind: LIVE_BATTLE, id: context.id, by: context.call?.by, op: READ_STATE, input }, true);
      },
    },
    commands: {
      [WAKE_BATTLE]: turn(services, ({ match, now, record }) => {
        const timeout = match.overdue(now);
        if (timeout) record(timeout);
      }),

      [VOID_BATTLE]({ players }, _, { id }) {
        const state = { players, over: true };
        return { reply: {}, state, committed: () => broadcaster.publish(id, state) };
      },

      [FORFEIT_BATTLE]: turn(services, ({ match: { sim }, side, now, record }) => {
        if (!sim.winner) record({ tick: sim.now, side, command: { type: 'surrender' }, at: now });
      }),

      [READ_STATE]: turn(services, ({ match, side }, { cursor }: { cursor: number }) => ({
        ...match.update(side, cursor),
        side,
        view: match.sim.view(side),
      })),

      [api.listLegalActions.name]: turn(services, ({ match: { sim }, side }) => ({
        turn: sim.turn,
        actions: sim.legalActions(side),
      })),

      [api.sendLiveCommand.name]: turn(
        services,
        ({ match, side, now, record }, input: InputOf<typeof api.sendLiveCommand>) => {
          const from = match.cursor(side);
          record({ tick: match.sim.now, side, command: { ...input.command, turn: input.turn }, at: now });
          return match.update(side, from);
        },
      ),
    },
  };
}
