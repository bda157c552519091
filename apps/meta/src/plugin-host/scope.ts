import type { Logger } from 'pino';
import type { Address, Router } from '#actors';
import { addedEntries, isForEveryone, type Overlay } from '#content';
import type { Contract } from '#contract';
import { GUILD, log, type PushBus } from '#platform';
import { type Content, type EnvVariable, type Game, own, type Plugin } from '#server';
import type { Database } from '#store';
import type { Launch } from '../battles/launcher.js';
import { deepFreeze } from '../drafts/freeze.js';
import type { StoredGuildState } from '../guild/stored-guilds.js';
import type { Rankings } from '../rankings/rankings.js';
import type { Release } from '../releases/release.js';
import type { Releases } from '../releases/releases.js';
import { generatedAddress, namedAddress } from '../shared-actors/addresses.js';
import { StateSlice } from './state-slice.js';

/** The kind of actor that keeps a cron job's timer. */
export const JOB = 'job';

/** The kernel's services that plugins' contexts use. */
export interface Kernel {
  readonly game: Game;
  readonly database: Database;
  readonly router: Router;
  readonly bus: PushBus;
  readonly releases: Releases;
  readonly rankings: Rankings;
  readonly launch: Launch;
  readonly env: ReadonlyMap<EnvVariable, unknown>;
  readonly isTestServer: boolean;
  inject(token: unknown): unknown;
  /** Makes stored guilds readable by a plugin. */
  wrapGuilds(scope: Scope, now: number, stored: readonly StoredGuildState[]): { readonly id: string }[];
  /** Tells the task runners that a new task has been stored. */
  wakeTasks(): void;
}

/** The folders of a standard plugin may stay in the pack of a game that leaves it out. */
const NO_ENTRIES = { list: () => [], find: () => undefined, addedByOverlays: () => [] };

function contentOf(game: Game, release: Release, base: Content<Contract> | undefined): Content<Contract> {
  type Kind = Parameters<Release['get']>[0];
  const viewOf = (overlay: Overlay) => {
    const { id, calendar, requires, adds } = overlay;
    return {
      id,
      calendar,
      requires: isForEveryone(overlay) ? undefined : requires,
      adds,
      isRunning: release.overlays.includes(overlay),
    };
  };
  const made = new WeakMap<object, unknown>();
  const content: Content<Contract> = {
    hash: release.hash,
    get base() {
      return base ?? content;
    },
    settingsOf: ({ name }) => own<unknown>(content.settings, name) as never,
    of: ({ name }) => (game.has(name) ? content : { ...content, ...NO_ENTRIES }) as never,
    derived(make) {
      if (!made.has(make)) made.set(make, make(content));
      return made.get(make) as never;
    },
    settings: deepFreeze(release.pack.settings),
    get: (kind, id) => deepFreeze(release.get(kind as Kind, id)) as never,
    find: (kind, id) => deepFreeze(release.find(kind as Kind, id)) as never,
    list: (kind) => deepFreeze(release.list(kind as Kind)) as never,
    requireShown: (kind, id) => release.requireShown(kind as Kind, id),
    overlays: deepFreeze(release.base.pack.overlays.map((overlay) => viewOf(overlay))),
    addedByOverlays: (kind) =>
      addedEntries(release.base.pack, kind, release.format).map(({ entry, overlay }) =>
        deepFreeze({ entry, overlay: viewOf(overlay) }),
      ) as never,
    hasGoods: (goods) => Object.keys(goods).every((asset) => release.goods.has(asset)),
    requireGoods: (goods) => release.requireGoods(goods),
  };
  return content;
}

/** Every plugin of the game, each with what its handlers need. */
export class Scopes {
  readonly all: readonly Scope[];
  readonly operatorOps: ReadonlySet<string>;
  private readonly hosted: ReadonlySet<string>;
  private readonly contents = new WeakMap<Release, Content<Contract>>();
  private readonly actors = new Map<string, { isNamed: boolean; slice: StateSlice }>();

  constructor(readonly kernel: Kernel) {
    const { plugins, adminOperations } = kernel.game;
    this.all = plugins.map((plugin) => ({
      plugin,
      scopes: this,
      kernel,
      slice: new StateSlice(`The state of the plugin "${plugin.name}"`, plugin.state, plugin.upgrades),
      log: log.child({ plugin: plugin.name }),
    }));
    this.hosted = new Set([GUILD, ...plugins.flatMap(({ hosts = {} }) => Object.values(hosts).flat())]);
    this.operatorOps = new Set(adminOperations.map(({ name }) => name));
    for (const { kind, ids, state, upgrades } of plugins.flatMap(({ actors = [] }) => actors)) {
      const slice = new StateSlice(`The state of the actor "${kind}"`, state, upgrades);
      this.actors.set(kind, { isNamed: ids !== 'generated', slice });
    }
  }

  content(release: Release): Content<Contract> {
    let content = this.contents.get(release);
    if (content) return content;
    content = contentOf(this.kernel.game, release, release.base === release ? undefined : this.content(release.base));
    this.contents.set(release, content);
    return content;
  }

  /** Guilds, and actors that other roles host, have generated ids. */
  addressOf(kind: string, id: string): Address {
    if (this.actors.get(kind)?.isNamed) return namedAddress(kind, id);
    if (this.actors.has(kind) || this.hosted.has(kind)) return generatedAddress(kind, id);
    throw new Error(`No plugin of this game has actors of the kind "${kind}".`);
  }

  sliceOf(kind: string): StateSlice {
    const actor = this.actors.get(kind);
    if (!actor) throw new Error(`The actor "${kind}" is in no plugin's "actors".`);
    return actor.slice;
  }
}

export interface Scope {
  readonly plugin: Plugin;
  readonly scopes: Scopes;
  readonly kernel: Kernel;
  /** The plugin's part of each guild's document. */
  readonly slice: StateSlice;
  readonly log: Logger;
}

export const ownedBy = <Handler>({ plugin }: Scope, handlers: readonly Handler[]): Handler[] =>
  handlers.map((handler) => ({ ...handler, owner: `the plugin "${plugin.name}"` }));

/** The ops under which a plugin's own messages are stored. They are a stored format. */
export const storedOps = {
  timer: ({ name }: Plugin, timer: string) => `${name}.timer.${timer}`,
  listener: ({ name }: Plugin, event: string) => `${name}.on.${event}`,
  contentListener: ({ name }: Plugin) => `${name}.$hear`,
  observer: ({ name }: Plugin) => `${name}.$observe`,
  task: ({ name }: Plugin, task: string) => `${name}.task.${task}`,
  job: ({ name }: Plugin, job: string) => `${name}.job.${job}`,
  erase: ({ name }: Pick<Plugin, 'name'>) => `${name}.$erase`,
};
