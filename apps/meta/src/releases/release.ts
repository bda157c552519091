import { LRUCache } from 'lru-cache';
import {
  changesRules,
  derivePack,
  followOverlays,
  GOODS_KINDS,
  keptBy,
  keptLocales,
  localesFor,
  type Overlay,
  type Pack,
  PACK_FORMAT,
  Texts,
} from '#content';
import { Problem } from '#protocol';
import { compileRules } from '#sim';
import { derivedHash } from '#store';

const DERIVED_KEPT = 512;

/** The kinds of content: each of a pack's lists of things with ids. */
type Kind = { [Key in keyof Pack]: Pack[Key] extends readonly { id: string }[] ? Key : never }[keyof Pack];

const notAmong = (kind: string, id: string) => new Problem('not_found', `"${id}" is not among the ${kind}.`);

/** A pack frozen under its hash, or a release that is derived from one by some of its overlays. */
export class Release {
  /** The release without overlays, which may be this one. */
  readonly base: Release;
  readonly overlays: readonly Overlay[];
  /** The hash that its battles store: that of the base with only the overlays that change the rules of battles. */
  readonly battleHash: string;
  readonly rules: ReturnType<typeof compileRules>;
  /** The guildmaster that every new guild starts with. */
  readonly founder: Pack['guildmasters'][number];
  private readonly indexes = new Map<Kind, Map<string, unknown>>();
  /** The entries that outlast overlays which do not run here, each as `KIND ID`. */
  private readonly hidden: ReadonlySet<string>;
  private readonly lists = new Map<Kind, readonly unknown[]>();
  private readonly languages = new Map<string | undefined, Texts>();
  private kept: Pack['locales'] | undefined;
  private derived: LRUCache<string, Release> | undefined;
  private timeline: ((now: number) => { release: Release; conditional: readonly number[] }) | undefined;
  private goodsNames: Map<string, string> | undefined;

  constructor(
    readonly hash: string,
    readonly pack: Pack,
    readonly format = PACK_FORMAT,
    base?: Release,
    /** The indexes of its overlays in the pack's list. */
    readonly places: readonly number[] = [],
  ) {
    this.base = base ?? this;
    this.overlays = places.map((place) => pack.overlays[place]!);
    const withRules = places.filter((place) => changesRules(pack.overlays[place]!));
    const sameRules = withRules.length < places.length ? this.base.with(withRules) : undefined;
    this.battleHash = sameRules?.hash ?? hash;
    this.rules = sameRules?.rules ?? compileRules(pack, format.mechanics);
    const keysOf = (overlays: readonly Overlay[]) => overlays.flatMap(keptBy).map((entry) => entry.join(' '));
    const shown = new Set(keysOf(this.overlays));
    this.hidden = new Set(keysOf(pack.overlays).filter((key) => !shown.has(key)));
    const founder = this.find('guildmasters', pack.settings.defaultGuildmasterId ?? '');
    if (!founder) throw new Error('This pack has no guildmaster, so it cannot found a guild.');
    this.founder = founder;
  }

  /** This release with further overlays. It is made once, and shared by all guilds that have the same. */
  with(places: readonly number[]): Release {
    if (places.length === 0) return this;
    if (this.base !== this) return this.base.with([...this.places, ...places]);
    const derived = (this.derived ??= new LRUCache({ max: DERIVED_KEPT }));
    const key = String.fromCharCode(...places);
    let release = derived.get(key);
    if (!release) derived.set(key, (release = this.derive(places.toSorted((a, b) => a - b))));
    return release;
  }

  /** The base with the overlays for everyone that run at a time, and the places of the others whose calendars are open. */
  at(now: number) {
    const { base } = this;
    base.timeline ??= followOverlays(base.pack.overlays, ({ forEveryone, conditional }) => ({
      release: base.with(forEveryone),
      conditional,
    }));
    return base.timeline(now);
  }

  /** Whether an entry is there only because it outlasts an overlay that does not run. Clients must not be shown it. */
  isHidden(kind: string, id: string): boolean {
    return this.hidden.size > 0 && this.hidden.has(`${kind} ${id}`);
  }

  /** Lists the entries of a kind, without the hidden ones. */
  list<K extends Kind>(kind: K): readonly Pack[K][number][] {
    let list = this.lists.get(kind);
    if (!list) this.lists.set(kind, (list = (this.pack[kind] ?? []).filter(({ id }) => !this.isHidden(kind, id))));
    return list as Pack[K][number][];
  }

  find<K extends Kind>(kind: K, id: string): Pack[K][number] | undefined {
    let index = this.indexes.get(kind);
    if (!index) this.indexes.set(kind, (index = new Map((this.pack[kind] ?? []).map((entry) => [entry.id, entry]))));
    return index.get(id) as Pack[K][number] | undefined;
  }

  /** Looks up an id from a client's input, and refuses an unknown one. */
  get<K extends Kind>(kind: K, id: string): Pack[K][number] {
    const entry = this.find(kind, id);
    if (!entry) throw notAmong(kind, id);
    return entry;
  }

  requireShown(kind: Kind, id: string): void {
    if (!this.find(kind, id) || this.isHidden(kind, id)) throw notAmong(kind, id);
  }

  /** Its names and descriptions, in the language that is nearest to a tag. */
  texts(wanted: string | undefined): Texts {
    const { base } = this;
    base.kept ??= keptLocales(base.pack, [...base.pack.overlays.keys()], base.format);
    const locales = localesFor({ locales: [...base.kept, ...this.pack.locales] }, wanted);
    const key = locales.at(-1)?.id;
    if (!this.languages.has(key)) this.languages.set(key, new Texts(this.pack, locales));
    return this.languages.get(key)!;
  }

  /** Every asset that can be granted under this release, with the name that players see. */
  get goods(): ReadonlyMap<string, string> {
    const named = (prefix: string, entries: readonly { id: string; name: string }[]) =>
      entries.map(({ id, name }) => [prefix + id, name] as const);
    return (this.goodsNames ??= new Map([
      ...named('', this.pack.currencies),
      ...Object.entries(GOODS_KINDS).flatMap(([prefix, kind]) => named(`${prefix}:`, this.pack[kind])),
    ]));
  }

  requireGoods(goods: object): void {
    const unknown = Object.keys(goods).find((asset) => !this.goods.has(asset));
    if (unknown === undefined) return;
    throw new Problem(
      'not_found',
      `"${unknown}" is no currency, relic:ID, item:ID, artifact:ID, vessel:ID or guildmaster:ID of the live release.`,
    );
  }

  /** Refuses a release that was checked with a plugin which the game no longer has. */
  requireMechanics(): this {
    const layers = [
      this,
      ...this.pack.overlays.flatMap((overlay, place) => (changesRules(overlay) ? this.with([place]) : [])),
    ];
    const missing = [...new Set(layers.flatMap(({ rules }) => rules.mechanics.missing))];
    if (missing.length === 0) return this;
    throw new Problem('not_configured', `This release needs mechanics that no plugin defines: ${missing.join(', ')}.`);
  }

  /** Throws if this release has retired an id that a guild holds. */
  requireLive(kind: Kind, id: string): void {
    if (!this.find(kind, id)) throw new Problem('retired', `"${id}" is no longer among the ${kind}.`);
  }

  private derive(places: number[]): Release {
    const { hash, pack, format } = this;
    return new Release(derivedHash(hash, places), derivePack(pack, places, format), format, this, places);
  }
}
