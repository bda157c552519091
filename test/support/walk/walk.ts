import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { Dice } from '#bots';
import { done, PROBLEMS, socketWatch, WATCH_OP } from '#protocol';
import { standardGame } from '../game.js';
import { isLongRun } from '../long.js';
import { Inputs } from './inputs.js';
import { spoil, toJson } from './junk.js';
import { overRest, overSocket } from './routes.js';

export const DEPTH = Number(process.env.GUILDHALL_TEST_DEPTH ?? 1);
export const byName = new Map(
  [...standardGame.operations, ...standardGame.adminOperations].map((operation) => [operation.name, operation]),
);
/** An op of the socket alone. */
const watch = { op: WATCH_OP, caller: 'player', input: z.toJSONSchema(socketWatch, { io: 'input' }) };

/** What is wrong with a reply, if anything. */
function faultIn(op, { data, error, csv }) {
  if (csv) return undefined;
  const problems = { ...PROBLEMS, ...byName.get(op)?.ownProblems };
  if (error) return error.status < 500 && problems[error.code]?.[0] === error.status ? undefined : toJson(error);
  const { output, verbatim } = byName.get(op) ?? { output: done };
  if (verbatim?.output) return typeof data === 'object' ? undefined : 'no object';
  const parsed = output.safeParse(data);
  if (!parsed.success) return parsed.error.message;
  return isDeepStrictEqual(parsed.data, data) ? undefined : `more than the schema names: ${toJson(data)}`;
}

/** Calls routes and checks each reply. A caller is `{ token, socket? }`. `spared` values are never sent as junk. */
export class Walk {
  faults = [];
  /** The ops that no visit has reached yet. */
  unreached;
  /** By op, each caller's last input that succeeded. */
  accepted = new Map();

  constructor(
    readonly deployment,
    { routes, schemas },
    spared,
  ) {
    this.routes = new Map([...routes, watch].map((route) => [route.op, route]));
    this.unreached = new Set(this.routes.keys());
    this.inputs = new Inputs(new Dice('walk'), schemas, spared);
  }

  async send(caller, op, input, { bySocket = op === WATCH_OP, key }: { bySocket?: boolean; key?: string } = {}) {
    const route = this.routes.get(op);
    const reply = await (bySocket
      ? overSocket(caller.socket, route, input, key)
      : overRest(this.deployment, route, input, caller.token, key));
    const fault = faultIn(op, reply);
    const via = bySocket ? 'socket' : 'rest';
    if (fault) this.faults.push(`${op} over ${via} with ${toJson(input).slice(0, 300)}: ${fault.slice(0, 600)}`);
    return reply;
  }

  /** Sends an input that must succeed, and gives the answer. Junk is later made from both. */
  async visit(caller, op, input = {}, options?) {
    const { data, error } = await this.send(caller, op, input, options);
    if (error) throw Object.assign(new Error(`${op} was refused: ${toJson(error)}`), { code: error.code });
    this.unreached.delete(op);
    this.accepted.set(op, (this.accepted.get(op) ?? new Map()).set(caller, input));
    this.inputs.learn(op, [input, data]);
    return data;
  }

  /**
   * Each route gets an accepted input with extremes in some fields, and one with junk in one place. The other fields name
   * things that exist, so the call gets past `not_found`. `renew` signs the caller in again after it has lost its access.
   */
  async sendJunk(caller, { isWalked, renew, seed, rounds }) {
    const dice = new Dice(seed);
    const inputs = Object.assign(new Inputs(dice, this.inputs.schemas, this.inputs.spared), { seen: this.inputs.seen });
    const routes = [...this.routes.values()].filter(isWalked);
    for (let pass = 0; pass < 2 * rounds * DEPTH * (isLongRun ? 2 : 1); pass++) {
      for (const route of dice.some(routes, routes.length)) {
        const { op } = route;
        const accepted = this.accepted.get(op);
        const valid = accepted?.get(caller) ?? accepted?.values().next().value ?? inputs.make(op, route.input, 0);
        const extremes = Object.entries(inputs.make(op, route.input, 0.6)).filter(() => dice.chance(0.5));
        const input = pass % 2 === 0 ? { ...valid, ...Object.fromEntries(extremes) } : spoil(dice, valid);
        if (Number(input.wait) > 0) input.wait = 0.01;
        const key = dice.chance(0.5) ? `key ${dice.below(1000 * DEPTH)}` : undefined;
        const bySocket = caller.socket !== undefined && (op === WATCH_OP || dice.chance(0.5));
        const { error } = await this.send(caller, op, input, { bySocket, key });
        if (route.caller && (error?.status === 401 || (!caller.socket && error?.status === 403))) {
          caller.socket?.ws.close();
          Object.assign(caller, await renew(caller));
        }
      }
    }
    caller.socket?.ws.close();
  }
}
