import { standardRoutes } from '#client/routes';
import { LIMITS, Problem, WATCH_OP } from '#protocol/wire';
import type { EventLog } from '#sim/events';
import type { Viewport } from '#worldmap/view';
import { Connection, requireChannel } from './connection.js';
import { otherGuild } from './errors.js';
import { type Events, Listeners } from './events.js';
import { newKey } from './keys.js';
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

/** Shorter than the idle limit of common proxies. */
const POLL_SECONDS = 25;

export interface ClientOptions<C extends ClientContract = never> {
  /** The server, as in `https://play.example.com`. A function is asked before each attempt. */
  url: string | (() => string);
  /** Where tokens outlast the page or process, such as `localStorage`. By default they do not. */
  storage?: TokenStorage;
  storageKey?: string;
  /** For how long a call is retried. */
  retrySeconds?: number;
  /** How long one attempt waits for its reply. */
  timeoutSeconds?: number;
  /** Your client's own version, such as `1.12.0`. A game can refuse old ones. */
  clientVersion?: string;
  fetch?: typeof fetch;
  /** The contracts of the game's own plugins, whose operations and pushes are then typed like the standard ones. */
  contracts?: readonly C[];
}

/** One player's way to a Guildhall server. */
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

  /** Of the guild that is signed in. */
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

  /** Takes up the session in storage, and gives its guild's id if there is one. */
  async restore(): Promise<string | undefined> {
    return (await this.session.load())?.guildId;
  }

  /** Rejects with a `Problem`. Any operation that gives tokens signs this client in. */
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

  /** Forgets the tokens, even if the server cannot be told. */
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

  /** Closes the socket, and the view with it. */
  disconnect(): void {
    this.connection?.close();
    void this.view?.close();
  }

  /** Gives the function that removes the listener. */
  on<Event extends keyof Events<C>>(event: Event, listener: (data: Events<C>[Event]) => void): () => void {
    return this.listeners.add(event as keyof Events, listener as never);
  }

  /** Each page of a list, read when it is asked for. */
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

  /** Each entry of a list, across its pages. */
  async *items<Name extends PagedName<C>>(name: Name, ...rest: Arguments<Name, C>): AsyncGenerator<Item<Name, C>> {
    for await (const page of this.pages(name, ...rest))
      yield* Object.values(page as object).find(Array.isArray) as Item<Name, C>[];
  }

  /** Waits until the battle has settled. */
  async outcome(id: string, options?: CallOptions): Promise<BattleView> {
    for (;;) {
      const battle = (await this.send('battles.get', { id, wait: POLL_SECONDS }, options)) as BattleView;
      if (battle.status !== 'queued' && battle.status !== 'live') return battle;
    }
  }

  async replay(id: string, options?: CallOptions): Promise<Replay> {
    return new Replay((await this.send('battles.replay', { id }, options)) as EventLog);
  }

  /** Opens the socket, and mirrors a part of a world. A client has one view: a new one closes the last. */
  async watch(worldId: string, viewport: Viewport): Promise<MapView> {
    const ready = Promise.all([this.connect(), this.view?.close()]);
    const { listeners, retrySeconds, timeoutMs } = this;
    const tell = async (next?: Viewport) =>
      requireChannel(this.connection).request({ op: WATCH_OP, data: { worldId, viewport: next } }, timeoutMs);
    const view = (this.view = new MapView(viewport, { listeners, retrySeconds, tell }));
    await view.open(ready);
    return view;
  }

  /** Opens the socket, and hears a topic's notices until the function that this gives is called, or `disconnect`. */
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
    const idempotencyKey = route.method === 'GET' ? undefined : (options.idempotencyKey ?? newKey());
    const waitSeconds = route.waits ? Math.min(Number(input.wait) || 0, LIMITS.waitSeconds) : 0;
    const attempt = { route, input, idempotencyKey, signal, timeoutMs: this.timeoutMs + waitSeconds * 1000 };
    let { guildId } = this;
    const again = async () => {
      // What was meant for one guild must not be retried on the next that signs in.
      if (!route.public && (guildId ??= this.guildId) !== this.guildId) throw otherGuild();
      return abortable(this.clock.setBy(name, this.attempt(attempt, via)), signal);
    };
    return retry(again, retrySeconds, signal);
  }

  private async attempt(attempt: Attempt, via: CallOptions['via']): Promise<unknown> {
    const { route, input: data, idempotencyKey, timeoutMs } = attempt;
    // What never changes goes by REST, where browsers cache it.
    if (via ? via === 'socket' : this.isConnected && !route.public && !route.immutable) {
      if (!this.isConnected) await this.connect();
      return requireChannel(this.connection).request({ op: route.name, data, idempotencyKey }, timeoutMs);
    }
    const send = (accessToken?: string) =>
      sendRest(this.options.fetch ?? fetch, this.url(), attempt, accessToken, this.options.clientVersion);
    return route.public ? send() : this.session.authorized(send);
  }
}
