// Makes and times the calls of one party.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Guildhall, isProblem, type OperationName } from '#client';
import { operatorClient } from '#client/operator';
import { Game, standardPlugins } from '#plugins';
import { quick } from '../../quick.js';
import { spread } from '../../servers/clients.js';
import type { Deployment } from '../../servers/deployments.js';
import { startMeter } from '../meter.js';
import type { StepOptions, Tour } from './step.js';

export const game = new Game(standardPlugins);
const signsIn = new Set(game.operations.filter((operation) => operation.public).map(({ name }) => name));

/** What a call sets off, such as a message to another actor, has ended after this long, and counts as its cost. */
const SETTLE_MS = quick ? 0 : 10;
/** Operators are few, and call for the first players only. */
const OPERATORS_CALLS = 32;

export interface Figure extends Pick<StepOptions, 'heavy'> {
  /** The operation, with the step's note. */
  readonly row: string;
  readonly micros: number;
  readonly inPostgres: number;
}

export interface Party {
  readonly deployment: Deployment;
  readonly via: 'rest' | 'socket';
  readonly players: Guildhall[];
  readonly operatorToken: string;
  /** How often a read is made. Only the cheapest round counts. */
  readonly roundsOf: (name: string) => number;
  readonly record: (name: string, figure: Figure) => void;
  readonly fail: (name: string, error: unknown) => void;
}

/** The tile beside a home, where the tour builds a tower, may be taken. */
const mayFail = (name: string, error: unknown) => name === 'worlds.build' && isProblem(error, 'blocked_tile');

export function callsOf(party: Party): Pick<Tour, 'step' | 'read' | 'operate' | 'inspect'> {
  const { deployment, via, players } = party;
  type Send = (name: string, n: number, fields: object | undefined, options: StepOptions) => Promise<unknown>;

  const asPlayer: Send = async (name, n, fields, { fights }) => {
    // A socket needs a token to open.
    const options = { via: signsIn.has(name) ? 'rest' : via } as const;
    const output: unknown = await players[n]!.call(name as OperationName, fields as never, options);
    if (fights) await players[n]!.call('battles.get', { id: (output as { id: string }).id, wait: 60 }, options);
    return output;
  };

  const asOperator: Send = (name, n, fields, { token }) => {
    const operation = game.adminOperations.find((other) => other.name === name)!;
    return operatorClient(deployment.origin, token?.(n) ?? party.operatorToken)(operation, { ...fields });
  };

  const timed =
    (send: Send, most: number, roundsOf: Party['roundsOf']) =>
    async (name: string, input?: unknown, options: StepOptions = {}) => {
      const { note, heavy, by = () => true } = options;
      const callers = [...players.keys()].slice(0, most).filter(by);
      const outputs: unknown[] = [];
      async function work(index: number) {
        const n = callers[index]!;
        try {
          outputs[n] = await send(name, n, (typeof input === 'function' ? input(n) : input) as object, options);
        } catch (error) {
          if (!mayFail(name, error)) party.fail(name, error);
        }
      }
      for (let round = 0; callers.length > 0 && round < roundsOf(name); round++) {
        const spent = startMeter(deployment.pids);
        await spread(callers.length, work);
        await sleep(SETTLE_MS);
        const { total, inPostgres } = spent();
        const [micros, row] = [total / callers.length, note ? `${name}, ${note}` : name];
        party.record(name, { row, heavy, micros, inPostgres: inPostgres / callers.length });
      }
      return outputs as never;
    };

  const operatorsCalls = via === 'rest' ? OPERATORS_CALLS : 0;
  return {
    step: timed(asPlayer, Infinity, () => 1),
    read: timed(asPlayer, Infinity, party.roundsOf),
    operate: timed(asOperator, operatorsCalls, () => 1),
    inspect: timed(asOperator, operatorsCalls, party.roundsOf),
  };
}
