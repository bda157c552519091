import { KERNEL_FACTS, kernelSettings, KINDS, type PackFormat } from '#content';
import type { Contract } from '#contract';
import type { Role } from '#platform';
import { kernelEvents, kernelNotices, kernelPushes, type Operation, operations, RESERVED_OPS } from '#protocol';
import { adminOperations } from '#protocol/admin';
import { STANDARD_MECHANICS } from '#sim';
import type { RawRoute } from '../background.js';
import type { AnyHandler } from '../handlers.js';
import type { Plugin } from '../plugin.js';
import { TextFilter } from '../text/text-filter.js';
import { standardWordFilter, type WordLists } from '../text/word-filter.js';
import { checkHandlers } from './check-handlers.js';
import { checkPlugin } from './check-plugin.js';
import { compose } from './compose.js';
import { packFormatOf } from './pack-format.js';
import type { FormatSource } from './threads.js';

const KERNEL = 'Guildhall';
/** The kinds of actor and of battle that the kernel and the battle workers have. */
const KERNEL_ACTORS = ['guild', 'operators', 'battle', 'explainer', 'job', 'task', 'stateless'];
const KERNEL_BATTLES = ['encounter', 'challenge'];
const KERNEL_TIMELINE = ['ledger', 'debts', 'battles', 'defences', 'operators', 'founding'];
const KERNEL_CHECKS = ['holdings', 'balances', 'entries', 'battles', 'transfers'];

/** Two paths that differ only in the names of their parameters are the same route. */
const routeOf = ({ method, path }: { method: string; path: string }) => `${method} ${path.replaceAll(/:\w+/g, ':')}`;

function claimsOf(plugin: Plugin): Record<string, string[]> {
  const { contract, actors = [], routes = [] } = plugin;
  const own = Object.values(contract.operations);
  const toGuilds = Object.values(contract.messages).filter(({ to }) => to === 'guild');
  return {
    'plugin name': [plugin.name],
    op: [...own, ...toGuilds].map(({ name }) => name),
    route: [...own, ...routes].map(routeOf),
    event: Object.keys(contract.events),
    push: Object.keys(contract.pushes),
    'kind of content': Object.keys(contract.content),
    'content folder': Object.values(contract.content).map(({ folder }) => folder),
    fact: Object.keys(contract.facts),
    'section of pack.yaml': contract.settings ? [plugin.name] : [],
    mechanic: (plugin.mechanics ?? []).map(({ type }) => type),
    'kind of actor': actors.map(({ kind }) => kind),
    'kind of battle': Object.keys(plugin.battles ?? {}),
    'export section': Object.keys(plugin.exports ?? {}),
    'kind of timeline entry': Object.keys(plugin.timeline ?? {}),
    'audit check': Object.keys(plugin.auditChecks ?? {}),
    field: (['wordFilter', 'blocks', 'unitPower'] as const).filter((field) => plugin[field]),
  };
}

function* findDuplicates(plugins: readonly Plugin[]) {
  const all = [...operations, ...adminOperations];
  const kernel = {
    op: [...all.map(({ name }) => name), ...RESERVED_OPS],
    route: [...all.map(routeOf), 'GET /v1/ws'],
    event: Object.keys(kernelEvents),
    'kind of content': [...Object.keys(KINDS), 'settings', 'format', 'scenarios'],
    'content folder': [...Object.values(KINDS).map(({ folder }) => folder), 'scenarios', 'pack', 'battle'],
    fact: [...Object.keys(KERNEL_FACTS), 'event'],
    'section of pack.yaml': Object.keys(kernelSettings.shape),
    mechanic: STANDARD_MECHANICS.map(({ type }) => type),
    'kind of actor': KERNEL_ACTORS,
    'kind of battle': KERNEL_BATTLES,
    push: Object.keys({ ...kernelPushes, ...kernelNotices }),
    'audit check': KERNEL_CHECKS,
    'kind of timeline entry': KERNEL_TIMELINE,
  };
  const owners = new Map<string, string>();
  const claimants = plugins.map((plugin) => [`the plugin "${plugin.name}"`, claimsOf(plugin)] as const);
  for (const [owner, claims] of [[KERNEL, kernel] as const, ...claimants]) {
    for (const claim of Object.entries(claims).flatMap(([what, names]) => names.map((name) => `${what} "${name}"`))) {
      const first = owners.get(claim);
      if (first) yield `The ${claim} belongs to both ${first} and ${owner}.`;
      else owners.set(claim, owner);
    }
  }
}

/** A pattern that ends in `*` matches every name that begins with the rest. */
export const matchesEvent = (pattern: string, name: string): boolean =>
  pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern;

function* findUnknownEvents({ name, listeners = {}, observer, uses = [] }: Plugin, events: readonly string[]) {
  const known = [...events, ...uses.flatMap((contract) => Object.keys(contract.events))];
  for (const pattern of [...Object.keys(listeners), ...(observer?.events ?? [])]) {
    if (!known.some((event) => matchesEvent(pattern, event))) yield `Plugin "${name}": there is no event "${pattern}".`;
  }
}

/** The kernel with a list of plugins: the registry that every host reads. It is also its own injection token. */
export class Game {
  /** The players' operations. Those of operators are `adminOperations`. */
  readonly operations: readonly Operation[];
  readonly adminOperations: readonly Operation[];
  /** The names of the players' operations. */
  readonly playerOps: ReadonlySet<string>;
  /** The operations whose handler proves an identity, which the gateway then signs in or links. */
  readonly identityOperations: readonly Operation[];
  readonly routes: readonly RawRoute<never>[];
  readonly eventNames: readonly string[];
  readonly packFormat: PackFormat;
  private readonly textFilters = new WeakMap<WordLists, TextFilter>();

  /** Throws one error that lists every mistake in the plugins. */
  constructor(
    readonly plugins: readonly Plugin[],
    /** The contracts of the standard plugins, whose content a pack may hold even if the game leaves them out. */
    optional: readonly Contract[] = [],
    readonly formatSource?: FormatSource,
  ) {
    const invalidAt = plugins.findIndex((plugin) => typeof plugin?.contract?.name !== 'string');
    if (invalidAt >= 0) throw new Error(`plugins[${invalidAt}] is not a plugin. Make each with definePlugin.`);
    this.eventNames = [kernelEvents, ...plugins.map(({ contract }) => contract.events)].flatMap(Object.keys);
    const mistakes = [
      ...plugins.flatMap((plugin) =>
        [...checkPlugin(plugin), ...checkHandlers(plugin)].map((text) => `Plugin "${plugin.name}": ${text}`),
      ),
      ...plugins.flatMap((plugin) => [...findUnknownEvents(plugin, this.eventNames)]),
      ...findDuplicates(plugins),
    ];
    if (mistakes.length > 0) throw new Error(mistakes.join('\n'));

    this.packFormat = packFormatOf(plugins, optional);
    const added = plugins.flatMap(({ contract }) => Object.values(contract.operations));
    this.operations = compose(
      [...operations, ...added.filter(({ role }) => !role)],
      plugins.map(({ contract }) => contract),
    );
    this.playerOps = new Set(this.operations.map(({ name }) => name));
    this.adminOperations = [...adminOperations, ...added.filter(({ role }) => role)];
    this.identityOperations = plugins.flatMap(({ contract, operations: handlers = {} }) =>
      Object.entries(handlers).flatMap(([key, handler]) =>
        (handler as AnyHandler).style === 'identity' ? contract.operations[key]! : [],
      ),
    );
    this.routes = plugins.flatMap(({ routes = [] }) => routes);
  }

  has(name: string): boolean {
    return this.plugins.some((plugin) => plugin.name === name);
  }

  /** The game's word filter, with the lists of a release's `wordFilter`. */
  textFilter(lists: WordLists): TextFilter {
    let filter = this.textFilters.get(lists);
    if (!filter) {
      const make = this.plugins.find(({ wordFilter }) => wordFilter)?.wordFilter ?? standardWordFilter;
      this.textFilters.set(lists, (filter = new TextFilter(make(lists))));
    }
    return filter;
  }

  /** Whether some plugin has work for this role. */
  needs(role: Role): boolean {
    return this.plugins.some(({ hosts }) => hosts?.[role]);
  }
}
