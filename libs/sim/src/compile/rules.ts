import type {
  Ability,
  AiProfile,
  Bonus,
  Effect,
  Element,
  Grid,
  Guildmaster,
  Pack,
  Pipeline,
  Relic,
  Stage,
  Surface,
  Vessel,
} from '#content';
import type { Mechanic } from '#mechanics';
import { compileAbility } from './abilities.js';
import type { AbilityRule } from '../core/ability-slot.js';
import { toTicks } from '../core/time.js';
import { Channels } from '../damage/channels.js';
import { DamagePipeline } from '../damage/pipeline.js';
import type { Tracer } from '../damage/trace.js';
import { compileEffect } from './effects.js';
import type { EffectRule } from '../effects/effect.js';
import type { Inspector } from '../inspect/inspector.js';
import { compileStrike, compileSurface, type Strike, type SurfaceRule } from './surfaces.js';
import { Picker } from '../targeting/picker.js';
import { Attributes } from '../core/attributes.js';
import { Catalog } from '../rules/catalog.js';
import { Compiler } from '../rules/compiler.js';
import { compileRelic, type Form } from './forms.js';
import { compileGuildmaster, type GuildmasterRule } from './guildmasters.js';
import { compileKit, type Kit } from '../rules/kits.js';
import { Mechanics } from '../rules/mechanics.js';
import { Pools } from '../rules/pools.js';
import { compileProfile, type Profile } from '../rules/profiles.js';
import { Tags } from '../core/tags.js';
import { compileTrait, type TraitRule } from '../rules/traits.js';

/** A pack, compiled. It holds nothing of any one battle, so all the battles of a release share it. */
export class Rules {
  /** Set only while a hit is being explained. */
  tracer: Tracer | undefined = undefined;
  /** Set only while a battle is being inspected. */
  inspector: Inspector | undefined = undefined;
  readonly settings: Pack['settings'];
  readonly mechanics: Mechanics;
  readonly drawTick: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly attributes: Attributes;
  readonly roundTicks: number;
  readonly pools: Pools;
  readonly grids: Catalog<Grid, Grid>;
  readonly tags: Tags;
  readonly channels: Channels;
  readonly stages: ReadonlyMap<string, Stage>;
  readonly pipelines: Catalog<Pipeline, DamagePipeline>;
  readonly effects: Catalog<Effect, EffectRule>;
  readonly abilities: Catalog<Ability, AbilityRule>;
  readonly elements: Catalog<Element, Element>;
  readonly surfaces: Catalog<Surface, SurfaceRule>;
  readonly aiProfiles: Catalog<AiProfile, Profile>;
  readonly relics: Catalog<Relic, Form>;
  readonly vessels: Catalog<Vessel, Vessel>;
  readonly perks: Catalog<Bonus, Kit>;
  readonly items: Catalog<Bonus, Kit>;
  readonly artifacts: Catalog<Bonus, Kit>;
  readonly guildmasters: Catalog<Guildmaster, GuildmasterRule>;
  readonly defaultProfile: Profile;
  readonly nearestEnemy: Picker;
  readonly mostHurtAlly: Picker;
  private compiledBlast: Strike | undefined;
  private compiledTraits: TraitRule[] | undefined;

  constructor(
    private readonly pack: Pack,
    mechanics: readonly Mechanic[],
  ) {
    this.settings = pack.settings;
    this.mechanics = new Mechanics(pack, mechanics);
    this.drawTick = toTicks(pack.settings.drawSeconds);
    this.halfWidth = pack.settings.arenaWidth / 2;
    this.halfHeight = pack.settings.arenaHeight / 2;
    this.attributes = new Attributes(pack.attributes);
    this.roundTicks = 2 * toTicks(pack.settings.roundSeconds / 2);
    this.pools = new Pools(this, pack);
    this.grids = new Catalog('grid', pack.grids, (entry) => entry);
    this.tags = new Tags(pack);
    this.channels = new Channels(pack, this.attributes);
    this.stages = new Map(pack.stages.map((stage) => [stage.id, stage]));

    const kit = (kind: string) => (entry: Bonus) => compileKit(this, entry, `${kind} ${entry.id}`);
    this.pipelines = new Catalog('pipeline', pack.pipelines, (entry) => new DamagePipeline(this, entry));
    this.effects = new Catalog('effect', pack.effects, (entry) => compileEffect(this, entry));
    this.abilities = new Catalog('ability', pack.abilities, (entry) => compileAbility(this, entry));
    this.elements = new Catalog('element', pack.elements, (entry) => entry);
    this.surfaces = new Catalog('surface', pack.surfaces, (entry) => compileSurface(this, entry));
    this.aiProfiles = new Catalog('AI profile', pack.aiProfiles, (entry) => compileProfile(this, entry.id, entry));
    this.relics = new Catalog('relic', pack.relics, (entry) => compileRelic(this, entry));
    this.vessels = new Catalog('vessel', pack.vessels, (entry) => entry);
    this.perks = new Catalog('perk', pack.perks, kit('perk'));
    this.items = new Catalog<Bonus, Kit>('item', pack.items, kit('item'));
    this.artifacts = new Catalog<Bonus, Kit>('artifact', pack.artifacts, kit('artifact'));
    this.guildmasters = new Catalog('guildmaster', pack.guildmasters, (entry) => compileGuildmaster(this, entry));

    this.defaultProfile = compileProfile(this, '', {});
    this.nearestEnemy = this.defaultProfile.target;
    this.mostHurtAlly = new Picker(
      { side: 'allies', includeSelf: false, healthBelow: 1, prefer: 'lowest_health_percent' },
      new Compiler(this, ''),
    );
  }

  get blast(): Strike {
    return (this.compiledBlast ??= compileStrike(this, 'explosion', '', this.settings.explosion.actions));
  }

  get traits(): readonly TraitRule[] {
    return (this.compiledTraits ??= this.pack.traits.map((entry) => compileTrait(this, entry)));
  }
}

/**
 * Takes a pack that `readPack` or `buildPack` gave, or the same again after a trip through JSON, and the game's own
 * mechanics. It throws if two mechanics have one name.
 */
export const compileRules = (pack: Pack, mechanics: readonly Mechanic[] = []): Rules => new Rules(pack, mechanics);
