import type { Action } from '../../schema/actions.js';
import { type Check, type Design, ofType } from './design.js';
import { type Intent, intentsIn } from './intent.js';
import { recipientsOf } from './recipients.js';

const NEED_THE_LIVING = ['damage', 'heal', 'apply_effect', 'dispel', 'change_pool', 'kill', 'displace'];

/** Whose side an action is plainly meant for, and what it does, in words. */
function purposeOf(
  design: Design,
  intents: Map<string, Intent>,
  action: Action,
): [side: 'friend' | 'enemy', verb: string] | undefined {
  if (action.type === 'damage') return ['enemy', 'damages'];
  if (action.type === 'kill') return ['enemy', 'kills'];
  if (action.type === 'heal') return ['friend', 'heals'];
  if (action.type === 'revive') return ['friend', 'revives'];
  if (action.type === 'dispel' && action.polarity && action.polarity !== 'neutral')
    return [action.polarity === 'negative' ? 'friend' : 'enemy', `removes ${action.polarity} effects from`];
  if (action.type === 'change_pool' && ['health', 'resource'].includes(action.pool) && action.operation === 'add')
    return design.range(action.value).min > 0 ? ['friend', `gives ${action.pool} to`] : undefined;
  if (action.type !== 'apply_effect') return undefined;
  const polarity = design.get('effects', action.effectId)?.polarity;
  const intent = polarity === 'neutral' ? intents.get(action.effectId) : polarity;
  if (!intent) return undefined;
  return intent === 'positive' ? ['friend', 'puts a helpful effect on'] : ['enemy', 'puts a harmful effect on'];
}

const recipients: Check = (design) => {
  const intents = intentsIn(design);
  const reviving = new Map<unknown, boolean>();
  for (const { action, spot, recipient, siblings } of recipientsOf(design)) {
    const { side, isChosen, isDead, isOwner, who, advice = '' } = recipient;
    if (!reviving.has(siblings)) reviving.set(siblings, ofType(siblings, 'revive').length > 0);
    const [meant, verb] = purposeOf(design, intents, action) ?? [];
    if (isDead && NEED_THE_LIVING.includes(action.type) && !reviving.get(siblings)) {
      spot.at('to').warn(`This acts on ${who}, who is dead by then. Only "revive" reaches the dead.`);
    } else if (action.type === 'revive' && isDead === false) {
      spot.at('to').warn(`This acts on ${who}, who is alive. A selector with "dead: true" chooses among the dead.`);
    } else if (meant && side && meant !== side && !isChosen) {
      spot.at('to').warn(`This ${verb} ${who}. ${advice}`.trim());
    } else if (isOwner && (action.type === 'teleport' || action.type === 'displace')) {
      spot
        .at('to')
        .warn(`"${action.type}" goes by the line between its owner and another unit, and this names the owner.`);
    } else if (isOwner && action.type === 'apply_effect') {
      const isSelfAimed =
        spot.entry.kind === 'abilities' && design.get('abilities', spot.entry.id)?.activation === 'self';
      if (design.hasComponent(action.effectId, 'taunt', 'charm'))
        spot
          .at('to')
          .warn('"taunt" and "charm" bind their bearer to whoever applied them, so they belong on an enemy.');
      else if (design.hasComponent(action.effectId, 'copy') && isSelfAimed)
        spot
          .at('effectId')
          .warn('"copy" takes the relic of the target, which is its owner. "transform" names a relic.');
    }
  }
};

const auras: Check = (design) => {
  for (const [{ effectId, affects }, spot] of ofType(design.components, 'aura')) {
    if (
      affects === 'allies' &&
      !spot.at('affects').isWritten &&
      design.get('effects', effectId)?.polarity === 'negative'
    )
      spot
        .at('effectId')
        .warn('This puts a negative effect on allies. An aura needs "affects: enemies" to touch enemies.');
  }
};

export const SIDE_CHECKS = [recipients, auras];
