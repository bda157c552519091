import { v7 as timeOrderedId } from 'uuid';
import { type Pack, type PackFormat, parseStoredPack, type TeamSpec, type WorldSettings } from '#content';
import { log } from '#platform';
import { BattleError, compileRules, freezeInput, type Mechanic, type Rules } from '#sim';
import { type Database, liveActivation, packReader } from '#store';
import type { Environment } from '#worldmap';

/** A release, as the rules of the map see it. */
export class Release implements Environment {
  readonly settings: WorldSettings;
  private readonly rules: Rules;
  private readonly teams: Map<string, TeamSpec>;
  private readonly assets: Set<string>;

  constructor(
    readonly hash: string,
    pack: Pack,
    mechanics: readonly Mechanic[],
  ) {
    this.settings = pack.settings.world;
    this.rules = compileRules(pack, mechanics);
    this.teams = new Map(pack.encounters.map(({ id, team }) => [id, team]));
    const copies = (['relic', 'item', 'artifact'] as const).flatMap((kind) =>
      pack[`${kind}s`].map(({ id }) => `${kind}:${id}`),
    );
    this.assets = new Set([...pack.currencies.map(({ id }) => id), ...copies]);
  }

  team(encounterId: string): TeamSpec | undefined {
    return this.teams.get(encounterId);
  }

  defines(asset: string): boolean {
    return this.assets.has(asset);
  }

  newBattleId(): string {
    return timeOrderedId();
  }

  reportFault(error: unknown, subject: string): void {
    log.error({ err: error, subject }, 'a rule of the world failed, and was undone');
  }

  /** Gives undefined if a team holds something that this release has retired. */
  freeze(teams: [TeamSpec, TeamSpec]) {
    try {
      return freezeInput(this.rules, { teams });
    } catch (error) {
      if (error instanceof BattleError) return undefined;
      throw error;
    }
  }
}

/** Gives the look-up of the live release. It finds nothing before meta's first start. */
export function releaseFinder(database: Database, format: PackFormat): () => Promise<Release | undefined> {
  const read = packReader(database, (json, hash) => new Release(hash, parseStoredPack(json, format), format.mechanics));
  return async () => {
    const activation = await liveActivation(database);
    return activation ? read(activation.hash) : undefined;
  };
}
