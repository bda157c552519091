import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Environment } from '#platform';
import { LIMITS, Problem } from '#protocol';
import { addressOf } from './address.js';
import { ConnectionLimit } from './connection-limit.js';
import { Throttle } from './throttle.js';

class Limit {
  private readonly limiter: RateLimiterMemory;
  private readonly detail: string;

  constructor(who: string, { requests, seconds }: { requests: number; seconds: number }, scale: number) {
    const points = Math.ceil(requests * scale);
    this.limiter = new RateLimiterMemory({ points, duration: seconds, keyPrefix: '' });
    this.detail = `${who} may send ${points} requests in ${seconds} seconds.`;
  }

  take(key: string): Promise<unknown> {
    return this.limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw new Problem('rate_limited', this.detail, Math.max(1, Math.ceil(msBeforeNext / 1000)));
    });
  }

  giveBack(key: string): Promise<unknown> {
    return this.limiter.reward(key);
  }
}

/** Counted in each gateway, across REST and WebSocket. */
export class RateLimits {
  readonly guilds: Limit;
  /** For callers who have not signed in. */
  readonly addresses: Limit;
  readonly operatorSignIns: Limit;
  readonly guesses: Limit;
  readonly newPasswords: Limit;
  readonly resets: Limit;
  readonly verifications: Limit;
  readonly socketsPerGuild: number;
  readonly throttle: Throttle;
  readonly anonymousSockets: ConnectionLimit;
  /** Unset behind a proxy: every connection is then the proxy's, and names its client only with a request. */
  readonly silentConnections: ConnectionLimit | undefined;
  private readonly proxies: number;

  constructor({ GUILDHALL_RATE_LIMIT_SCALE: scale, GUILDHALL_TRUST_PROXY }: Environment) {
    this.guilds = new Limit('A guild', LIMITS.guildRate, scale);
    this.addresses = new Limit('Before signing in, an address', LIMITS.addressRate, scale);
    this.operatorSignIns = new Limit('To sign in an operator, an address', LIMITS.operatorSignInRate, scale);
    this.guesses = new Limit('With a wrong password, an email address', LIMITS.guessRate, scale);
    this.newPasswords = new Limit('To set a password, a guild', LIMITS.newPasswordRate, scale);
    this.resets = new Limit('For a reset, an email address', LIMITS.resetRate, scale);
    this.verifications = new Limit('To be verified, an email address', LIMITS.resetRate, scale);
    this.socketsPerGuild = Math.ceil(LIMITS.socketsPerGuild * scale);
    this.throttle = new Throttle(scale);
    this.anonymousSockets = new ConnectionLimit(
      'sockets that have not signed in',
      Math.ceil(LIMITS.anonymousSocketsPerAddress * scale),
    );
    this.proxies = GUILDHALL_TRUST_PROXY;
    this.silentConnections =
      this.proxies > 0
        ? undefined
        : new ConnectionLimit(
            'connections that have sent no request',
            Math.ceil(LIMITS.silentConnectionsPerAddress * scale),
          );
  }

  addressOf(request: IncomingMessage): string {
    return addressOf(request, this.proxies);
  }
}
