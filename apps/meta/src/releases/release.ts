import { GOODS_KINDS, type Pack, PACK_FORMAT } from '#content';
import { Problem } from '#protocol';
import { compileRules } from '#sim';

/** The kinds of content: each of a pack's lists of things with ids. */
type Kind = { [Key in keyof Pack]: Pack[Key] extends readonly { id: string }[] ? Key : never }[keyof Pack];

/** A pack frozen under its hash. */
export class Release {
  readonly rules: ReturnType<typeof compileRules>;
  /** The guildmaster that every new guild starts with. */
  readonly founder: Pack['guildmasters'][number];
  private readonly indexes = new Map<Kind, Map<string, unknown>>();
  private goodsNames: Map<string, string> | undefined;

  constructor(
    readonly hash: string,
    readonly pack: Pack,
    readonly format = PACK_FORMAT,
  ) {
    this.rules = compileRules(pack, format.mechanics);
    const founder = this.find('guildmasters', pack.settings.defaultGuildmasterId ?? '');
    if (!founder) throw new Error('This pack has no guildmaster, so it cannot found a guild.');
    this.founder = founder;
  }

  find<K extends Kind>(kind: K, id: string): Pack[K][number] | undefined {
    let index = this.indexes.get(kind);
    if (!index) this.indexes.set(kind, (index = new Map((this.pack[kind] ?? []).map((entry) => [entry.id, entry]))));
    return index.get(id) as Pack[K][number] | undefined;
  }

  /** Looks up an id from a client's input, and refuses an unknown one. */
  get<K extends Kind>(kind: K, id: string): Pack[K][number] {
    const entry = this.find(kind, id);
    if (!entry) throw new Problem('not_found', `"${id}" is not among the ${kind}.`);
    return entry;
  }

  /** What can be given under it, with the names that players see. */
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
    const { missing } = this.rules.mechanics;
    if (missing.length === 0) return this;
    throw new Problem('not_configured', `This release needs mechanics that no plugin defines: ${missing.join(', ')}.`);
  }

  /** Throws if this release has retired an id that a guild holds. */
  requireLive(kind: Kind, id: string): void {
    if (!this.find(kind, id)) throw new Problem('retired', `"${id}" is no longer among the ${kind}.`);
  }
}
