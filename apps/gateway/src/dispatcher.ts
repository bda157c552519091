import { Inject, Injectable } from '@nestjs/common';
import { Counter, Histogram } from 'prom-client';
import { type Call, Router } from '#actors';
import {
  GUILD,
  Readiness,
  REQUEST_BUCKETS,
  type RouteCall,
  SETTINGS,
  type Settings,
  statelessAddress,
  toProblem,
} from '#platform';
import { LIMITS, nothing, type Operation, Problem } from '#protocol';
import { Game } from '#server';
import { Database } from '#store';
import { Operators, type SignedIn } from './admin/operators.js';
import { Admission, type Ticket } from './admission.js';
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

/** A long wait is a series of short ones, so that it outlives a change of owner and holds up no shutdown. */
const WAIT_STEP_SECONDS = 2;

const seconds = new Histogram({
  name: 'guildhall_request_seconds',
  help: 'Time to answer an operation, over REST or WebSocket',
  labelNames: ['op'],
  buckets: REQUEST_BUCKETS,
});
const refusals = new Counter({ name: 'guildhall_refusals_total', help: 'Refused operations', labelNames: ['code'] });
const errors = new Counter({
  name: 'guildhall_errors_total',
  help: 'Operations that the server failed to carry out: status 500 and above',
  labelNames: ['op', 'code'],
});

function countRefusal(op: string, { code, status }: Problem): void {
  refusals.inc({ code });
  if (status >= 500) errors.inc({ op, code });
}

/** Runs an operation, however it arrived. */
@Injectable()
export class Dispatcher {
  readonly tokens: Tokens;
  readonly operators: Operators;
  readonly limits: RateLimits;
  /** Operations that carry a credential, which the gateway checks itself. */
  private readonly own: Map<Operation, Handler>;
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
    this.own = new Map([
      ...signIn(auth),
      ...passwords(auth),
      ...linking(auth),
      ...resets(auth),
      ...auth.verification.handlers,
      ...pluginIdentities(auth, router, game.identityOperations),
    ]);
    readiness.require('serving', () => !this.drained);
  }

  /** Lets a transport shed a request before it reads it. `run` asks again, since a crowd may pass here together. */
  shed(): Problem | undefined {
    const refusal = this.admission.refusal(performance.now());
    if (refusal) countRefusal('(unread)', refusal);
    return refusal;
  }

  /** Rejects with a `Problem`. */
  run(operation: Operation, data: unknown, player: Player | undefined, key: string | undefined): Promise<unknown> {
    return this.serve(operation, data, (input) => this.forPlayer(operation, input, player, key), this.admission);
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
  ): Promise<unknown> {
    const startedAt = performance.now();
    let ticket: Ticket | undefined;
    this.running++;
    try {
      if (this.drained) throw new Problem('unavailable', 'This server is stopping.');
      const refusal = admission?.refusal(startedAt);
      if (refusal) throw refusal;
      const input = validate(operation.input, data);
      if (!(operation.unfinished && (input as { wait: number }).wait > 0)) ticket = admission?.enter(startedAt);
      return await answer(input);
    } catch (error) {
      const problem = toProblem(error);
      countRefusal(operation.name, problem);
      throw problem;
    } finally {
      if (ticket) admission?.leave(ticket);
      seconds.observe({ op: operation.name }, (performance.now() - startedAt) / 1000);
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
    await new Promise(setImmediate);
  }

  private forPlayer(operation: Operation, input: unknown, player: Player | undefined, key: string | undefined) {
    const own = this.own.get(operation);
    if (own && (player || operation.public)) return own(input as never, key, player as Player);
    if (!player) throw new Problem('unauthenticated', 'Send the "auth" request first.');
    const reads = operation.method === 'GET';
    const { guildId: id, sessionId, clientVersion } = player;
    const call = {
      kind: GUILD,
      id,
      op: operation.name,
      input,
      sessionId,
      clientVersion,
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
