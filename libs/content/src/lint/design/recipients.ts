// Whom each action reaches, as far as that can be told without a battle.
import type { Ability } from '../../schema/abilities.js';
import type { Action } from '../../schema/actions.js';
import type { Effect } from '../../schema/effects.js';
import type { Selector, Zone } from '../../schema/targeting.js';
import type { Trigger } from '../../schema/triggers.js';
import { type Design, listed, type Placed } from './design.js';
import type { Spot } from './spot.js';

export interface Recipient {
  side?: 'friend' | 'enemy' | undefined;
  /** The designer wrote this side out, so it is no surprise of a default. */
  isChosen?: boolean;
  isDead?: boolean | undefined;
  isOwner?: boolean;
  /** Who it is, in words. */
  who: string;
  /** How to aim elsewhere. */
  advice?: string;
}

type Participants = Record<'self' | 'target' | 'other', Recipient | undefined>;

const ENEMY_TRIGGERS = /^(attack|was_hit|was_missed|after_|damage_dealt|kill|enemy_moved|shield_broken)/;
const LONE_TRIGGERS = /^(battle_|round_|turn_|reload|move)/;
const SIDES = { enemies: 'enemy', allies: 'friend', all: undefined } as const;
const WHO = { enemies: 'an enemy', allies: 'an ally', all: 'anyone' };

const owner = (trigger?: Trigger): Recipient => ({
  side: 'friend',
  isDead: trigger === 'death',
  isOwner: true,
  who: 'its owner',
});

function otherOf(trigger: Trigger): Recipient | undefined {
  const who = `the other participant of "${trigger}"`;
  if (trigger === 'ally_died') return { side: 'friend', isDead: true, who };
  if (LONE_TRIGGERS.test(trigger)) return { ...owner(), who: `its owner, since "${trigger}" has no other participant` };
  // Whoever hurts a unit is nearly always its enemy.
  const isEnemy = ENEMY_TRIGGERS.test(trigger) || trigger === 'damage_taken' || trigger === 'death';
  return isEnemy ? { side: 'enemy', isDead: trigger === 'kill' || undefined, who: `an enemy, ${who}` } : undefined;
}

const selected = ({ side, dead = false }: Selector, spot: Spot): Recipient => ({
  side: SIDES[side],
  isChosen: spot.at('side').isWritten,
  isDead: dead,
  who: dead ? 'a dead unit' : WHO[side],
  advice: 'A selector chooses enemies, unless it has "side: allies".',
});

const inZone = ({ affects }: Zone, spot: Spot): Recipient => ({
  side: SIDES[affects],
  isChosen: spot.at('affects').isWritten,
  isDead: false,
  who: WHO[affects],
  advice: 'A zone touches enemies, unless it has "affects: allies".',
});

function ofAbility({ activation, trigger, target, zone }: Ability, spot: Spot): Participants {
  const self = owner(trigger);
  const other = trigger && otherOf(trigger);
  const advice = zone ? '"to: impact" reaches those in its zone.' : 'Say whom it is for with "to".';
  if (activation === 'self') return { self, other: self, target: { ...self, advice } };
  if (target) return { self, other, target: selected(target, spot.at('target')) };
  if (trigger) return { self, other, target: other && { ...other, advice } };
  const enemy = { side: 'enemy', isDead: false, who: "its owner's enemy" } as const;
  return {
    self,
    other,
    target: { ...enemy, advice: 'Give the ability "target: { side: allies }", or this "to: self".' },
  };
}

function ofEffect({ polarity }: Effect, isPassive: boolean, trigger: Trigger | undefined): Participants {
  const side = isPassive || polarity === 'positive' ? 'friend' : polarity === 'negative' ? 'enemy' : undefined;
  const advice = 'In an effect, "target" is who bears it; "self" is who applied it, and "other" is who set it off.';
  const target = { side, isDead: trigger === 'death' || undefined, who: "the effect's own bearer", advice } as const;
  return { target, self: undefined, other: isPassive && trigger ? otherOf(trigger) : undefined };
}

function recipientsIn(actions: Placed<Action>[], participants: Participants, impact?: Recipient, isOwnView = true) {
  return actions.flatMap(([action, spot]) => {
    const { to } = action;
    let recipient = to === 'impact' ? impact : typeof to === 'string' ? participants[to] : selected(to, spot.at('to'));
    // An effect's selector chooses from its bearer's point of view, who may be on either side.
    if (recipient && typeof to !== 'string' && !isOwnView) recipient = { ...recipient, side: undefined };
    if (!recipient) return [];
    const isChosen =
      recipient.isChosen ||
      to === 'self' ||
      (to === 'target' && spot.at('to').isWritten && recipient.side === 'friend');
    return { action, spot, recipient: { ...recipient, isChosen }, siblings: actions };
  });
}

export function recipientsOf(design: Design) {
  const victim: Participants = {
    self: owner(),
    other: undefined,
    target: { side: 'enemy', who: 'whom the attack hit', advice: '"to: self" is the attacker.' },
  };
  return [
    ...design.entries('abilities').flatMap(([ability, spot]) => {
      const impact = ability.zone && inZone(ability.zone, spot.at('zone'));
      return recipientsIn(listed(ability.actions, spot.at('actions')), ofAbility(ability, spot), impact);
    }),
    ...design.components.flatMap(([component, spot]) => {
      if (component.type === 'empower') return recipientsIn(listed(component.onHit, spot.at('onHit')), victim);
      if (!['periodic', 'reactive', 'on_apply', 'on_expire'].includes(component.type) || !('actions' in component))
        return [];
      const effect = design.get('effects', spot.entry.id)!;
      const isPassive = design.passives.has(effect.id);
      const participants = ofEffect(effect, isPassive, 'on' in component ? component.on : undefined);
      const impact = component.zone && inZone(component.zone, spot.at('zone'));
      return recipientsIn(listed(component.actions, spot.at('actions')), participants, impact, isPassive);
    }),
    ...design
      .entries('relics')
      .flatMap(([{ attack }, spot]) =>
        attack.heals ? [] : recipientsIn(listed(attack.onHit, spot.at('attack', 'onHit')), victim),
      ),
  ];
}
