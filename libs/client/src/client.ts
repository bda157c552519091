import { standardRoutes } from '#client/routes';
import { LIMITS, Problem, WATCH_OP } from '#protocol/wire';
import type { EventLog } from '#sim/events';
import type { Viewport } from '#worldmap/view';
import { Connection, requireChannel } from './connection.js';
import { otherGuild } from './errors.js';
import { type Events, Listeners } from './events.js';
import { randomId } from './random-id.js';
import { MapView } from './map-view.js';
import { Replay } from './replay/replay.js';
import { sendRest } from './rest.js';
import { abortable, retry } from './retry.js';
import { type ClientContract, type Route, routeFinder, routesOf } from './routes/route.js';
import { ServerClock } from './server-clock.js';
import { isTokens, Session, type TokenStorage } from './session.js';
import type {
  Arguments,
  Attempt,
  BattleView,
  CallOptions,
  Fields,
  Item,
  OperationName,
  Output,
  PagedName,
} from './types/operations.js';

/** How long one long poll waits. It is shorter than the idle timeout of common proxies. */
const POLL_SECONDS = 25;
/** A timer that is set for much longer overflows, and fires at once. */
const MAX_TIMEOUT_SECONDS = 86_400;

/** A `clientVersion` that passes every `leastClientVersion`. It is for clients that ship with their server, such as bots. */
export const NEWEST_CLIENT_VERSION = '999999999';

export interface ClientOptions<C extends ClientContract = never> {
  /** The server's URL, such as `https://play.example.com`. A function is called again before each attempt. */
  url: string | (() => string);
  /** Where to save the session's tokens, such as `localStorage`. By default they are kept only in memory. */
  storage?: TokenStorage;
  /** The key under which the tokens are saved. The default is `guildhall.session`. */
  storageKey?: string;
  /** How long a call is retried after a transient failure. The default is 30. */
  retrySeconds?: number;
  /** How long one attempt waits for its reply. The default is 15. */
  timeoutSeconds?: number;
  /** Your client's own version, such as `1.12.0`. A game can refuse old ones. */
  clientVersion?: string;
  /** Replaces the global `fetch`. */
  fetch?: typeof fetch;
  /** The contracts of the game's own plugins, whose operations and pushes are then typed like the standard ones. */
  contracts?: readonly C[];
}

/** A client of a Guildhall server, for one player. */
export class Guildhall<C extends ClientContract = never> {
  private readonly routeNamed: (name: string) => Route;
  private readonly listeners = new Listeners();
  private readonly clock = new ServerClock();
  private readonly session: Session;
  private readonly retrySeconds: number;
  private readonly timeoutMs: number;
  private connection: Connection | undefined;
  private view: MapView | undefined;

  constructor(private readonly options: ClientOptions<C>) {
    this.routeNamed = routeFinder([...standardRoutes, ...(options.contracts ?? []).flatMap(routesOf)]);
    const { storage, storageKey = 'guildhall.session', retrySeconds = 30, timeoutSeconds = 15 } = options;
    if (!(retrySeconds >= 0)) throw new RangeError('"retrySeconds" must be 0 or more.');
    if (!(timeoutSeconds > 0 && timeoutSeconds <= MAX_TIMEOUT_SECONDS))
      throw new RangeError(`"timeoutSeconds" must be above 0, and ${MAX_TIMEOUT_SECONDS} at most.`);
    this.retrySeconds = retrySeconds;
    this.timeoutMs = timeoutSeconds * 1000;
    this.session = new Session(storage, storageKey, {
      refresh: (refreshToken, idempotencyKey) => this.send('auth.refresh', { refreshToken }, { idempotencyKey }),
      ended: (cause) => {
        this.disconnect();
        this.listeners.emit('signedOut', cause);
      },
    });
    if (typeof options.url === 'string') this.url();
  }

  /** The id of the guild that is signed in, if any. */
  get guildId(): string | undefined {
    return this.session.tokens?.guildId;
  }

  get isConnected(): boolean {
    return this.connection?.channel?.isClosed === false;
  }

  /** The server's time in milliseconds since 1970, once `game.bootstrap` or `game.time` has answered. Until then, the device's. */
  now(): number {
    return this.clock.now();
  }

  /** Restores the session that is saved in `storage`. Returns its guild's id, or undefined if there is none. */
  async restore(): Promise<string | undefined> {
    return (await this.session.load())?.guildId;
  }

  /**
   * Calls an operation, and rejects with a `Problem` if it fails. A reply that contains tokens signs this client in.
   */
  async call<Name extends OperationName<C>>(
    name: Name,
    ...[input, options]: Arguments<Name, C>
  ): Promise<Output<Name, C>> {
    const output = await this.send(name, input ?? {}, options);
    if (isTokens(output)) {
      if (output.guildId !== this.guildId) this.disconnect();
      await this.session.adopt(output);
    }
    return output as Output<Name, C>;
  }

  /** Ends the session. The tokens are deleted here even if the server cannot be reached. */
  async signOut(): Promise<void> {
    const tokens = await this.session.load();
    if (!tokens) return;
    await this.session.forget(tokens, new Problem('session_ended', 'The player signed out.'));
    await this.send('auth.signOut', { refreshToken: tokens.refreshToken });
  }

  /** Opens the socket, and keeps it open until `disconnect` or the end of the session. */
  connect(): Promise<void> {
    if (!this.connection || this.connection.isClosed) {
      const { session, listeners, timeoutMs } = this;
      const { clientVersion } = this.options;
      this.connection = new Connection(
        { url: () => this.url(), session, listeners, timeoutMs, clientVersion },
        this.retrySeconds,
      );
    }
    return this.connection.ready;
  }

  /** Closes the socket, with its subscriptions and its map view. Calls continue over REST. */
  disconnect(): void {
    this.connection?.close();
    void this.view?.close();
  }

  /** Adds a listener for a push or a client event. Returns a function that removes it. */
  on<Event extends keyof Events<C>>(event: Event, listener: (data: Events<C>[Event]) => void): () => void {
    return this.listeners.add(event as keyof Events, listener as never);
  }

  /** Iterates over the pages of a list. Each page is fetched only when it is needed. */
  async *pages<Name extends PagedName<C>>(
    name: Name,
    ...[input, options]: Arguments<Name, C>
  ): AsyncGenerator<Output<Name, C>> {
    const cursor = this.routeNamed(name).pagesBack ? 'before' : 'after';
    for (let fields: Fields = input ?? {}; ;) {
      const page = (await this.send(name, fields, options)) as Fields;
      yield page as Output<Name, C>;
      if (page.next === null) return;
      fields = { ...fields, [cursor]: page.next };
    }
  }

  /** Iterates over the entries of a list, across all of its pages. */
  async *items<Name extends PagedName<C>>(name: Name, ...rest: Arguments<Name, C>): AsyncGenerator<Item<Name, C>> {
    for await (const page of this.pages(name, ...rest))
      yield* Object.values(page as object).find(Array.isArray) as Item<Name, C>[];
  }

  /** Waits until a battle is done or has failed, and returns it. */
  async outcome(id: string, options?: CallOptions): Promise<BattleView> {
    for (;;) {
      const battle = (await this.send('battles.get', { id, wait: POLL_SECONDS }, options)) as BattleView;
      if (battle.status !== 'queued' && battle.status !== 'live') return battle;
    }
  }

  /** Fetches the event log of a battle that is done. */
  async replay(id: string, options?: CallOptions): Promise<Replay> {
    return new Replay((await this.send('battles.replay', { id }, options)) as EventLog);
  }

  /**
   * Opens the socket, and keeps a local copy of a part of a world map. A client has one view: a new one closes the
   * last.
   */
  async watch(worldId: string, viewport: Viewport): Promise<MapView> {
    const ready = Promise.all([this.connect(), this.view?.close()]);
    const { listeners, retrySeconds, timeoutMs } = this;
    const sendViewport = async (next?: Viewport) =>
      requireChannel(this.connection).request({ op: WATCH_OP, data: { worldId, viewport: next } }, timeoutMs);
    const view = (this.view = new MapView(viewport, { listeners, retrySeconds, sendViewport }));
    await view.open(ready);
    return view;
  }

  /** Opens the socket, and subscribes to a topic's notices. Returns a function that unsubscribes. */
  async subscribe(topic: string): Promise<() => Promise<void>> {
    const ready = this.connect();
    const { subscriptions } = this.connection!;
    await ready;
    return subscriptions.add(topic);
  }

  private url(): string {
    const url = typeof this.options.url === 'string' ? this.options.url : this.options.url();
    if (!/^https?:\/\/[^/]/.test(url))
      throw new TypeError(`The url must begin with http:// or https://, unlike "${url}".`);
    return url.replace(/\/$/, '');
  }

  private async send(name: string, input: Fields, options: CallOptions = {}): Promise<unknown> {
    const route = this.routeNamed(name);
    const { via, signal, retrySeconds = this.retrySeconds } = options;
    const idempotencyKey = route.method === 'GET' ? undefined : (options.idempotencyKey ?? randomId());
    const waitSeconds = route.waits ? Math.min(Number(input.wait) || 0, LIMITS.waitSeconds) : 0;
    const attempt = { route, input, idempotencyKey, signal, timeoutMs: this.timeoutMs + waitSeconds * 1000 };
    let { guildId } = this;
    const tryOnce = async () => {
      // A call that was made for one guild must not be retried after another guild has signed in.
      if (!route.public && (guildId ??= this.guildId) !== this.guildId) throw otherGuild();
      return abortable(this.clock.setBy(name, this.attempt(attempt, via)), signal);
    };
    return retry(tryOnce, retrySeconds, signal);
  }

  private async attempt(attempt: Attempt, via: CallOptions['via']): Promise<unknown> {
    const { route, input: data, idempotencyKey, timeoutMs } = attempt;
    // Immutable replies go by REST, so that browsers can cache them.
    if (via ? via === 'socket' : this.isConnected && !route.public && !route.immutable) {
      if (!this.isConnected) await this.connect();
      return requireChannel(this.connection).request({ op: route.name, data, idempotencyKey }, timeoutMs);
    }
    const send = (accessToken?: string) =>
      sendRest(this.options.fetch ?? fetch, this.url(), attempt, accessToken, this.options.clientVersion);
    return route.public ? send() : this.session.authorized(send);
  }
}
