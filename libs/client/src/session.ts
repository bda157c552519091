import { Problem } from '#protocol/wire';
import { isProblem, otherGuild } from './errors.js';
import { randomId } from './random-id.js';
import type { Output } from './types/operations.js';

type Tokens = Output<'auth.refresh'>;

/** The shape of `localStorage`. Each method may also be asynchronous. */
export interface TokenStorage {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
}

interface Stored extends Tokens {
  /**
   * These two make the idempotency key of the next refresh. A second tab, or a start after a crash, therefore repeats
   * that refresh. Using the refresh token again under another key would end the session.
   */
  chain: string;
  refreshes: number;
}

export interface SessionHooks {
  refresh(refreshToken: string, idempotencyKey: string): Promise<unknown>;
  ended(cause: Problem): void;
}

export const isTokens = (output: unknown): output is Tokens =>
  ['accessToken', 'refreshToken', 'guildId'].every(
    (name) => typeof (output as Record<string, unknown>)?.[name] === 'string',
  );

function parse(text: string | null | undefined): Stored | undefined {
  try {
    const value: unknown = JSON.parse(text ?? '');
    return isTokens(value) ? (value as Stored) : undefined;
  } catch {
    return undefined;
  }
}

export class Session {
  tokens: Stored | undefined;
  private refreshing: Promise<void> | undefined;

  constructor(
    private readonly storage: TokenStorage | undefined,
    private readonly storageKey: string,
    private readonly hooks: SessionHooks,
  ) {}

  async load(): Promise<Stored | undefined> {
    if (this.tokens) return this.tokens;
    const stored = await this.read();
    return (this.tokens ??= stored);
  }

  async adopt(
    { accessToken, refreshToken, expiresInSeconds, guildId }: Tokens,
    chain = randomId(),
    refreshes = 0,
  ): Promise<void> {
    this.tokens = { accessToken, refreshToken, expiresInSeconds, guildId, chain, refreshes };
    await this.storage?.setItem(this.storageKey, JSON.stringify(this.tokens));
  }

  /** Forgets these tokens, but none that have replaced them, here or in another tab. */
  async forget({ refreshToken }: Tokens, cause: Problem): Promise<void> {
    if ((await this.read())?.refreshToken === refreshToken) await this.storage?.removeItem(this.storageKey);
    if (this.tokens?.refreshToken !== refreshToken) return;
    this.tokens = undefined;
    this.hooks.ended(cause);
  }

  /** Runs the work with an access token, and again with a new one if that has expired. */
  async authorized<T>(work: (accessToken: string) => Promise<T>, renewals = 3): Promise<T> {
    const tokens = this.tokens ?? (await this.load());
    if (!tokens) throw new Problem('unauthenticated', 'Sign in first, as with "auth.device".');
    try {
      return await work(tokens.accessToken);
    } catch (error) {
      if (isProblem(error, 'session_ended', 'unauthenticated')) await this.forget(tokens, error);
      if (!isProblem(error, 'token_expired') || renewals === 0) throw error;
      await (this.refreshing ??= this.refresh(tokens).finally(() => (this.refreshing = undefined)));
      if (this.tokens && this.tokens.guildId !== tokens.guildId) throw otherGuild();
      return this.authorized(work, renewals - 1);
    }
  }

  private async read(): Promise<Stored | undefined> {
    return parse(await this.storage?.getItem(this.storageKey));
  }

  private async refresh(expired: Stored): Promise<void> {
    const stored = await this.read();
    if (this.tokens !== expired) return;
    if (stored?.guildId === expired.guildId && stored.refreshToken !== expired.refreshToken) {
      this.tokens = stored;
      return;
    }
    const { chain, refreshes } = expired;
    try {
      const tokens = (await this.hooks.refresh(expired.refreshToken, `${chain}.${refreshes}`)) as Tokens;
      if (this.tokens === expired) await this.adopt(tokens, chain, refreshes + 1);
    } catch (error) {
      if (isProblem(error) && error.status === 401) await this.forget(expired, error);
      throw error;
    }
  }
}
