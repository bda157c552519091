// Why an ability was never cast, in a designer's terms.
import type { Ability } from '#content';
import type { AbilityRecord, Obstacle } from '#sim';
import { figure } from './narrate.js';

export interface Circumstances {
  ability: Ability;
  record: AbilityRecord;
  /** The check that broke off each cast that was begun. */
  interrupts: string[];
  /** How many casts with a cast time were begun. */
  begun: number;
  /** For a guildmaster's spell. */
  spell: { castWhen?: string | number | boolean | undefined } | undefined;
}

function costReason({ costs }: Ability, { resource }: AbilityRecord): string {
  if (resource.cost > resource.most)
    return `it costs ${figure(resource.cost)} resource, and its owner held ${figure(resource.most)} at most`;
  const prices = Object.entries(costs).map(([pool, cost]) => `${cost} ${pool}`);
  return `its owner could not pay ${prices.join(' and ') || 'an action point'}`;
}

const REASONS: Record<Obstacle, (circumstances: Circumstances) => string> = {
  alive: () => 'its owner was dead',
  status: () => 'an effect kept its owner from casting',
  charges: ({ spell }) => (spell ? 'it sits this battle out' : 'no charge was left'),
  use_condition: ({ ability }) => `its useCondition did not hold: ${ability.useCondition}`,
  warmup: ({ ability }) => `its warmup of ${ability.warmup} s was not over`,
  cooldown: () => 'its cooldown was not over',
  target: ({ ability }) =>
    ability.target ? 'no visible unit passed the filters of its "target"' : 'its owner had no target',
  range: ({ ability }) =>
    `no target was within ${ability.range === undefined ? "its owner's attack_range, since it has no range of its own" : `its range of ${ability.range}`}`,
  sight: () => 'its target was out of sight',
  target_condition: ({ ability }) => `its targetCondition did not hold: ${ability.targetCondition}`,
  cost: ({ ability, record }) => costReason(ability, record),
  cast_when: ({ spell }) => `its castWhen did not hold: ${spell?.castWhen}`,
  empty_zone: () => 'its zone held nobody worth casting at, or fewer than the "holdCast" of its owner\'s profile',
  not_fighting: () => 'its owner was not yet fighting, which an ability on itself waits for',
};

function whyNoChance({ ability, spell }: Circumstances): string {
  if (ability.trigger) return `its trigger "${ability.trigger}" never happened to its owner`;
  if (spell)
    return spell.castWhen === undefined
      ? 'it has no castWhen, so only a command casts it'
      : 'its guildmaster never came to look at it';
  return 'its owner never came to it: an earlier ability was cast each time, or the owner never acted';
}

/** The commonest reason comes first. */
export function reasonsOf(circumstances: Circumstances): string[] {
  const { record, interrupts, begun } = circumstances;
  if (begun > 0 || interrupts.length > 0) {
    const checks = [...new Set(interrupts)].map((check) =>
      check === 'status' ? 'a control effect' : `the ${check} check`,
    );
    return [
      `it was begun, but ${checks.length > 0 ? `interrupted by ${checks.join(' and ')}` : 'its owner fell or the battle ended first'}`,
    ];
  }
  if (record.chances === 0) return [whyNoChance(circumstances)];
  const counts = (Object.entries(record.obstacles) as [Obstacle, number][]).sort((a, b) => b[1] - a[1]);
  const told = (count: number, reason: string) => `${count} of ${record.chances} times, ${reason}`;
  const reasons = counts.map(([obstacle, count]) => told(count, REASONS[obstacle](circumstances)));
  // The inspector draws no random numbers, so a roll that failed looks to it like no obstacle.
  const left = counts.reduce((rest, [, count]) => rest - count, record.chances);
  return left > 0
    ? [...reasons, told(left, 'a random condition failed, or its owner was still moving into place')]
    : reasons;
}
