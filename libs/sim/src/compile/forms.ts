import type { Relic } from '#content';
import { compileOnHit } from '../actions/script.js';
import type { Script } from '../core/context.js';
import type { Channel } from '../damage/channels.js';
import type { DamagePipeline } from '../damage/pipeline.js';
import { compileZone, type Area } from '../targeting/zones.js';
import { Compiler } from '../rules/compiler.js';
import { compileKit, type Kit } from '../rules/kits.js';
import type { Profile } from '../rules/profiles.js';
import type { Rules } from './rules.js';
import type { TagSet } from '../core/tags.js';

class AttackRule {
  isRanged = false;
  whileMoving = false;
  heals = false;
  /** A form that never attacks has none. */
  pipeline: DamagePipeline | undefined = undefined;
  channel: Channel | undefined = undefined;
  area: Area | undefined = undefined;
  onHit: Script | undefined = undefined;
}

/** A compiled relic: all that a unit takes from it. */
export interface Form {
  id: string;
  base: readonly number[];
  /** The same within their clamps: the attributes of a unit with no modifier. */
  plainStats: readonly number[];
  tags: TagSet;
  kit: Kit;
  attack: AttackRule;
  object: Relic['object'];
  profile: Profile;
  resourcePerAttack: number;
  resourcePerHitTaken: number;
  resourcePerSecond: number;
}

/** A form with attributes and nothing else, as a guildmaster has. */
export const bareForm = (rules: Rules, id: string, attributes: Record<string, number>): Form => ({
  id,
  base: rules.attributes.baseOf(attributes),
  plainStats: rules.attributes.clampAll(rules.attributes.baseOf(attributes)),
  tags: rules.tags.set([]),
  kit: { label: id, modifiers: [], passives: [], abilities: [] },
  attack: new AttackRule(),
  object: undefined,
  profile: rules.defaultProfile,
  resourcePerAttack: 0,
  resourcePerHitTaken: 0,
  resourcePerSecond: 0,
});

export function compileRelic(rules: Rules, relic: Relic): Form {
  const compiler = new Compiler(rules, relic.id);
  const form = bareForm(rules, relic.id, relic.attributes);
  form.tags = rules.tags.set(relic.tags);
  form.object = relic.object;
  form.kit = compileKit(rules, relic, `relic ${relic.id}`);
  if (relic.aiProfileId !== undefined) form.profile = rules.aiProfiles.get(relic.aiProfileId);
  form.resourcePerAttack = relic.resource?.perAttack ?? 0;
  form.resourcePerHitTaken = relic.resource?.perHitTaken ?? 0;
  form.resourcePerSecond = relic.resource?.perSecond ?? 0;

  const { kind, pipeline, damageType, zone, onHit, whileMoving, heals } = relic.attack;
  if (kind === 'none') return form;
  const { attack } = form;
  attack.isRanged = kind === 'ranged';
  attack.whileMoving = whileMoving;
  attack.heals = heals;
  attack.pipeline = rules.pipelines.get(pipeline ?? kind);
  attack.channel = damageType === undefined ? undefined : rules.channels.get(damageType);
  attack.area = compileZone(zone, compiler);
  attack.onHit = compileOnHit(onHit, compiler);
  return form;
}
