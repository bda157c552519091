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
import { compileAbility } from '../abilities/compile.js';
import type { AbilityRule } from '../abilities/slot.js';
import { toTicks } from '../core/time.js';
import { Channels } from '../damage/channels.js';
import { DamagePipeline } from '../damage/pipeline.js';
import type { Tracer } from '../damage/trace.js';
import { compileEffect } from '../effects/compile.js';
import type { EffectRule } from '../effects/effect.js';
import { compileStrike, compileSurface, type Strike, type SurfaceRule } from '../surfaces/rules.js';
import { Picker } from '../targeting/picker.js';
import { Attributes } from './attributes.js';
import { Catalog } from './catalog.js';
import { Compiler } from './compiler.js';
import { compileRelic, type Form } from './forms.js';
import { compileGuildmaster, type GuildmasterRule } from './guildmasters.js';
import { compileKit, type Kit } from './kits.js';
import { Pools } from './pools.js';
import { compileProfile, type Profile } from './profiles.js';
import { Tags } from './tags.js';

/** A pack, compiled. It holds nothing of any one battle, so all the battles of a release share it. */
export class Rules {
  /** Set only while a hit is being explained. */
  tracer: Tracer | undefined = undefined;
  readonly settings: Pack['settings'];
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
  readonly blast: Strike;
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

  constructor(pack: Pack) {
    this.settings = pack.settings;
    this.halfWidth = pack.settings.arenaWidth / 2;
    this.halfHeight = pack.settings.arenaHeight / 2;
    this.attributes = new Attributes(pack.attributes);
    this.roundTicks = 2 * toTicks(pack.settings.roundSeconds / 2);
    this.pools = new Pools(this, pack);
    this.grids = new Catalog('grid', pack.grids, (entry) => entry);
    this.tags = new Tags(pack);
    this.channels = new Channels(pack, this.attributes);
    this.stages = new Map(pack.stages.map((stage) => [stage.id, stage]));

    const kit = (entry: Bonus) => compileKit(this, entry);
    this.pipelines = new Catalog('pipeline', pack.pipelines, (entry) => new DamagePipeline(this, entry));
    this.effects = new Catalog('effect', pack.effects, (entry) => compileEffect(this, entry));
    this.abilities = new Catalog('ability', pack.abilities, (entry) => compileAbility(this, entry));
    this.elements = new Catalog('element', pack.elements, (entry) => entry);
    this.surfaces = new Catalog('surface', pack.surfaces, (entry) => compileSurface(this, entry));
    this.aiProfiles = new Catalog('AI profile', pack.aiProfiles, (entry) => compileProfile(this, entry.id, entry));
    this.relics = new Catalog('relic', pack.relics, (entry) => compileRelic(this, entry));
    this.vessels = new Catalog('vessel', pack.vessels, (entry) => entry);
    this.perks = new Catalog('perk', pack.perks, kit);
    this.items = new Catalog('item', pack.items, kit);
    this.artifacts = new Catalog('artifact', pack.artifacts, kit);
    this.guildmasters = new Catalog('guildmaster', pack.guildmasters, (entry) => compileGuildmaster(this, entry));

    this.blast = compileStrike(this, 'explosion', '', pack.settings.explosion.actions);
    this.defaultProfile = compileProfile(this, '', {});
    this.nearestEnemy = this.defaultProfile.target;
    this.mostHurtAlly = new Picker(
      { side: 'allies', includeSelf: false, healthBelow: 1, prefer: 'lowest_health_percent' },
      new Compiler(this, ''),
    );
  }
}

/** Takes a pack that `readPack` or `buildPack` gave, or the same again after a trip through JSON. */
export const compileRules = (pack: Pack): Rules => new Rules(pack);
