import { Inject, Injectable } from '@nestjs/common';
import { type Call, Router } from '#actors';
import { GUILD, Readiness, type RouteCall, SETTINGS, type Settings, statelessAddress, toProblem } from '#platform';
import { LIMITS, nothing, type Operation, Problem } from '#protocol';
import { Game } from '#server';
import { Database } from '#store';
import { Operators, type SignedIn } from './admin/operators.js';
import { Admission, OVERLOADED, type Ticket } from './admission.js';
import type { Handler } from './auth/handler.js';
import { linking } from './auth/linking.js';
import type { Mailer } from './auth/mailer.js';
import { passwords } from './auth/passwords.js';
import { pluginIdentities } from './auth/plugin-identities.js';
import { resets } from './auth/resets.js';
import { Auth } from './auth/services.js';
import { signIn } from './auth/sign-in.js';
import type { Player, Tokens } from './auth/tokens.js';
import { validate } from './input/validate.js';
import { RateLimits } from './limits/rate-limits.js';
import { countRefusal, countShed, requestSeconds } from './metrics.js';

/** A long wait is a series of short ones, so that it outlives a change of owner and holds up no shutdown. */
const WAIT_STEP_SECONDS = 2;

/** Runs an operation, however it arrived. */
@Injectable()
export class Dispatcher {
  readonly tokens: Tokens;
  readonly operators: Operators;
  readonly limits: RateLimits;
  /** Operations that carry a credential, which the gateway checks itself. */
  private readonly authHandlers: Map<Operation, Handler>;
  private readonly mailer: Mailer;
  private readonly admission = new Admission();
  private running = 0;
  private drained: (() => void) | undefined;

  constructor(
    @Inject(SETTINGS) settings: Settings,
    private readonly router: Router,
    database: Database,
    readiness: Readiness,
    game: Game,
  ) {
    this.operators = new Operators(settings.secret, router);
    this.limits = new RateLimits(settings.env);
    const auth = new Auth(settings, router, database, this.limits);
    this.tokens = auth.tokens;
    this.mailer = auth.mailer;
    this.authHandlers = new Map([
      ...signIn(auth),
      ...passwords(auth),
      ...linking(auth),
      ...resets(auth),
      ...auth.verification.handlers,
      ...pluginIdentities(auth, router, game.identityOperations),
    ]);
    readiness.require('serving', () => !this.drained);
  }

  /**
   * Lets a transport shed a request before it parses it. `run` asks again, since many may pass here together. The refusal
   * is returned, since throwing it would be a quarter of its cost.
   */
  shed(player: Player | undefined, { isStale = false, mayReserve = true } = {}): Problem | undefined {
    const now = performance.now();
    if (!isStale && this.admission.admits(player?.guildId, now, mayReserve)) return undefined;
    if (player) this.admission.flooding.countRefusal(player.guildId, now);
    countShed();
    return OVERLOADED;
  }

  /** Rejects with a `Problem`. */
  run(operation: Operation, data: unknown, player: Player | undefined, key: string | undefined): Promise<unknown> {
    const answer = (input: unknown) => this.forPlayer(operation, input, player, key);
    return this.serve(operation, data, answer, this.admission, player?.guildId);
  }

  /** Never shed: an overload is when operators need to see. */
  runForOperator(operation: Operation, data: unknown, caller: SignedIn | undefined, key: string | undefined) {
    return this.serve(operation, data, (input) => this.operators.call(operation, input, caller, key));
  }

  /** For a plugin's raw route, whose handler checks its own input. */
  runRaw(op: string, request: RouteCall): Promise<unknown> {
    const call = () => this.router.call({ ...statelessAddress(), op, input: request });
    return this.serve({ name: op, input: nothing }, {}, call, this.admission);
  }

  private async serve(
    operation: Pick<Operation, 'name' | 'input' | 'unfinished'>,
    data: unknown,
    answer: (input: unknown) => unknown,
    admission?: Admission,
    guildId?: string,
  ): Promise<unknown> {
    const startedAt = performance.now();
    let ticket: Ticket | undefined;
    this.running++;
    try {
      if (this.drained) throw new Problem('unavailable', 'This server is stopping.');
      if (admission && !admission.admits(guildId, startedAt)) throw OVERLOADED;
      const input = validate(operation.input, data);
      const isLongPoll = operation.unfinished && (input as { wait: number }).wait > 0;
      if (!isLongPoll) ticket = admission?.enter(guildId, startedAt);
      const turn = admission?.takeTurn(ticket);
      if (turn) await turn;
      return await answer(input);
    } catch (error) {
      const problem = toProblem(error);
      countRefusal(operation.name, problem);
      if (guildId && problem.code === 'unavailable') this.admission.flooding.countRefusal(guildId, performance.now());
      throw problem;
    } finally {
      if (ticket) admission?.leave(ticket);
      requestSeconds.observe({ op: operation.name }, (performance.now() - startedAt) / 1000);
      if (--this.running === 0) this.drained?.();
    }
  }

  /** Refuses new operations, and resolves when the others have been answered. */
  async drain(): Promise<void> {
    await new Promise<void>((resolve) => {
      this.drained = resolve;
      this.limits.throttle.stop();
      if (this.running === 0) resolve();
    });
    await this.mailer.drain();
    // The transports send the last replies at the end of this turn of the event loop.
    await new Promise(setImmediate);
  }

  private forPlayer(operation: Operation, input: unknown, player: Player | undefined, key: string | undefined) {
    const authHandler = this.authHandlers.get(operation);
    if (authHandler && (player || operation.public)) return authHandler(input as never, key, player as Player);
    if (!player) throw new Problem('unauthenticated', 'Send the "auth" request first.');
    const reads = operation.method === 'GET';
    const { guildId: id, sessionId, clientVersion } = player;
    this.limits.throttle.spend(id, operation.extraCost?.(input as never) ?? 0);
    const call = {
      kind: GUILD,
      id,
      op: operation.name,
      input,
      sessionId,
      clientVersion,
      isFlooding: this.admission.flooding.has(id, performance.now()) || undefined,
      idempotencyKey: reads ? undefined : key,
    };
    return operation.unfinished ? this.poll(operation, call) : this.router.call(call, reads);
  }

  private async poll(operation: Operation, call: Call): Promise<unknown> {
    const input = call.input as { wait: number };
    const deadline = performance.now() + Math.min(input.wait, LIMITS.waitSeconds) * 1000;
    for (;;) {
      const left = Math.max(0, deadline - performance.now()) / 1000;
      const output = await this.router.call(
        { ...call, input: { ...input, wait: Math.min(left, WAIT_STEP_SECONDS) } },
        true,
      );
      if (left <= WAIT_STEP_SECONDS || this.drained || !operation.unfinished?.(output)) return output;
    }
  }
}
