import type { Battle } from '../core/battle.js';
import { BattleContext } from '../core/context.js';
import type { Unit } from '../core/unit.js';
import { landEffect, prepareEffect, refuses } from './apply.js';
import type { ActiveEffect, EffectRule } from './effect.js';
import { endEffect } from './lifecycle.js';

type Members = Map<Unit, ActiveEffect>;

/** Overlapping auras may share one copy. It ends if it owes anything to this aura, and the others then apply it anew. */
function release(battle: Battle, holder: Unit, members: Members, unit: Unit): void {
  const given = members.get(unit)!;
  members.delete(unit);
  battle.change(unit, () => {
    if (given.source !== holder && given.stacks === 1) return;
    given.isWithdrawn = battle.aurasAreStale = true;
    endEffect(battle, given, 'spent');
  });
}

function admit(context: BattleContext, aura: ActiveEffect, members: Members, rule: EffectRule, unit: Unit): void {
  const { battle } = context;
  const incoming = prepareEffect(context.between(aura.bearer, unit), rule, 1, Infinity)!;
  incoming.grantedBy = aura;
  incoming.isFromAura = true;
  battle.change(unit, () => {
    const given = landEffect(battle, incoming);
    if (given) members.set(unit, given);
  });
}

/** A reaction that brings the auras of one unit up to date with who is inside them. */
export function projectAuras(battle: Battle, holder: Unit): void {
  for (const aura of holder.effects) {
    const { auras } = aura.rule;
    for (let place = 0; place < auras.length; place++) {
      const members = ((aura.auraMembers ??= [])[place] ??= new Map());
      const rule = battle.rules.effects.get(auras[place]!.effectId);
      const context = new BattleContext(battle, holder, holder);
      context.stacks = aura.stacks;
      const inside = auras[place]!.find(context);
      // Marks on the units are much quicker than sets of them.
      const mark = ++battle.auraChecks;
      for (const unit of inside) unit.auraInsideMark = mark;
      let hasLeavers = false;
      for (const { bearer, isWithdrawn } of members.values()) {
        if (!isWithdrawn) bearer.auraMemberMark = mark;
        if (bearer.auraInsideMark !== mark) hasLeavers = true;
      }
      for (const unit of inside) {
        if (unit.auraMemberMark !== mark && !refuses(unit, rule)) admit(context, aura, members, rule, unit);
      }
      if (!hasLeavers) continue;
      for (const unit of members.keys()) if (unit.auraInsideMark !== mark) release(battle, holder, members, unit);
    }
  }
}

/** Takes back all that an effect's auras gave, when it ends or its bearer dies. */
export function withdrawAuras(battle: Battle, { auraMembers = [], bearer }: ActiveEffect): void {
  // A wave later, since a copy may be landing in this one.
  for (const members of auraMembers) {
    battle.react(bearer, () => members.forEach((_, unit) => release(battle, bearer, members, unit)));
  }
}
