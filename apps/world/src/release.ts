import { v7 as timeOrderedId } from 'uuid';
import {
  derivePack,
  followOverlays,
  type Pack,
  type PackFormat,
  parseStoredPack,
  type TeamSpec,
  type WorldSettings,
} from '#content';
import { log } from '#platform';
import { BattleError, compileRules, freezeInput, type Rules } from '#sim';
import { type Database, derivedHash, liveActivation, packReader } from '#store';
import type { Environment } from '#worldmap';

/** A release with the overlays for everyone, as the rules of the map see it. */
export class Release implements Environment {
  readonly settings: WorldSettings;
  readonly hasBrakes: boolean;
  private readonly teams: Map<string, TeamSpec>;
  private readonly assets: Set<string>;

  constructor(
    /** The hash that its battles name. */
    readonly hash: string,
    pack: Pack,
    private readonly rules: Rules,
    /** The overlays that change how its battles are fought. */
    readonly overlayIds: readonly string[],
  ) {
    this.settings = pack.settings.world;
    this.hasBrakes = pack.settings.fairPlay.enabled;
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

/** The live release at a time. It is the same object for as long as the same overlays run. */
export type ReleaseAt = (now: number) => Release;

function releaseAt(hash: string, base: Pack, format: PackFormat): ReleaseAt {
  const baseRules = compileRules(base, format.mechanics);
  return followOverlays(base.overlays, ({ forEveryone, withRules }) => {
    const pack = derivePack(base, forEveryone, format);
    const rules = withRules.length > 0 ? compileRules(pack, format.mechanics) : baseRules;
    const overlayIds = withRules.map((place) => base.overlays[place]!.id);
    return new Release(derivedHash(hash, withRules), pack, rules, overlayIds);
  });
}

/** Gives the look-up of the live release. It finds nothing before meta's first start. */
export function releaseFinder(database: Database, format: PackFormat): () => Promise<ReleaseAt | undefined> {
  const read = packReader(database, (json, hash) => releaseAt(hash, parseStoredPack(json, format), format));
  return async () => {
    const activation = await liveActivation(database);
    return activation ? read(activation.hash) : undefined;
  };
}
