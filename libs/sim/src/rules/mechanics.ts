import type { Pack } from '#content';
import { mechanicsByName, STANDARD_MECHANICS, type Mechanic } from '#mechanics';
import { BattleError } from '../errors.js';

/** The fields under which Guildhall's own schemas hold actions and components. */
const LISTS = new Set(['actions', 'onHit', 'onContact', 'components']);

/** Guildhall's own mechanics and a game's, as one pack needs them. */
export class Mechanics {
  private readonly byName: ReadonlyMap<string, Mechanic>;
  private needed: string[] | undefined;

  constructor(
    private readonly pack: Pack,
    extra: readonly Mechanic[],
  ) {
    this.byName = mechanicsByName(STANDARD_MECHANICS, extra);
  }

  /** The version of each of the game's own mechanics that the pack uses, by name. */
  get used(): Record<string, number> {
    const known = this.namesNeeded().filter((name) => this.byName.has(name));
    return Object.fromEntries(known.map((name) => [name, this.byName.get(name)!.version]));
  }

  /** Those that the pack uses and that were not given. A battle that needs one ends with a `BattleError`. */
  get missing(): string[] {
    return this.namesNeeded().filter((name) => !this.byName.has(name));
  }

  find<Kind extends Mechanic['kind']>(kind: Kind, type: string, user: string): Extract<Mechanic, { kind: Kind }> {
    const mechanic = this.byName.get(type);
    if (mechanic?.kind === kind) return mechanic as Extract<Mechanic, { kind: Kind }>;
    throw new BattleError(`"${user}" needs the ${kind} "${type}". Add the plugin that defines it.`);
  }

  private namesNeeded(): string[] {
    if (this.needed) return this.needed;
    const names = new Set<string>();
    const visit = (value: unknown, key: string): void => {
      if (typeof value !== 'object' || value === null) return;
      if (Array.isArray(value)) return value.forEach((item) => visit(item, key));
      const { type } = value as { type?: unknown };
      // A game's own mechanic may hold actions under a field of any name.
      if (typeof type === 'string' && (LISTS.has(key) || this.byName.has(type))) names.add(type);
      for (const [field, inner] of Object.entries(value)) visit(inner, field);
    };
    const { abilities, effects, relics, surfaces, settings } = this.pack;
    visit([abilities, effects, relics, surfaces, settings.explosion], '');
    for (const { type } of STANDARD_MECHANICS) names.delete(type);
    return (this.needed = [...names].sort());
  }
}
