// The actor holds no goods. A boss's damage fixes what each guild is owed, and each guild pays itself once.
import { z } from '#contract';
import { type ActorReader, defineActor, defineCollection, type Frozen, withLookup, withOptions } from '#server';
import { alliancesContract } from '../alliances/contract/index.js';
import { hasRoomFor, isOver } from './bosses.js';
import { type Attempt, type Boss, boss as bossSchema, type RaidsContract, raidsContract } from './contract/index.js';
import { damageBy, healthOf, prizeOf } from './shares.js';

const { messages } = raidsContract;

const state = z.object({ last: bossSchema.nullable().default(null) });

/** By number. They stay, since a guild may come back for its share at any time. */
const pastBosses = defineCollection('bosses', bossSchema);

async function findBoss(
  raid: ActorReader<RaidsContract, z.output<typeof state>>,
  { number }: { number?: number | undefined },
) {
  const { last } = raid.state;
  return number === undefined || number === last?.number ? last : ((await raid.get(pastBosses, `${number}`)) ?? null);
}

/** The boss that an attack was begun against, unless another has followed it. */
function targetOf(last: Frozen<Boss> | null, terms: Attempt['boss']): Frozen<Boss> | undefined {
  if (terms.number === last?.number) return last;
  const isNext = terms.number === (last?.number ?? 0) + 1;
  return isNext ? { ...terms, attackers: [], killerId: null, isSettled: false } : undefined;
}

function withDamage(boss: Frozen<Boss>, guildId: string, damage: number): Frozen<Boss> {
  const place = boss.attackers.findIndex(([id]) => id === guildId);
  const entry = [guildId, damageBy(boss, guildId) + damage] as const;
  const attackers = place < 0 ? [...boss.attackers, entry] : boss.attackers.with(place, entry);
  return { ...boss, attackers, killerId: damage === healthOf(boss) ? guildId : null };
}

export const raidActor = defineActor(raidsContract, {
  kind: 'raid',
  state,
  messages: {
    look: findBoss,

    strike: withOptions(
      { neverRefuses: true },
      withLookup(
        (raid, { attempt }) => raid.ask(alliancesContract.queries.members, { allianceIds: [attempt.boss.allianceId] }),
        (raid, { attempt, damage: dealt, at }, members = []) => {
          const { senderId: guildId } = raid;
          const { last } = raid.state;
          const before = targetOf(last, attempt.boss);
          const isOpen = before && before.killerId === null && !before.isSettled && !isOver(before, at);
          if (!isOpen || !hasRoomFor(raid, before, guildId)) return raid.send(messages.missed, guildId, attempt);
          const damage = Math.min(dealt, healthOf(before));
          const boss = withDamage(before, guildId, damage);
          if (last && last !== before) raid.put(pastBosses, `${last.number}`, last);
          raid.set({ last: boss });
          const { raidId, allianceId, number, end, killerId } = boss;
          const hit = { raidId, allianceId, number, battleId: attempt.battleId, damage, health: healthOf(boss) };
          const stake = { end, assets: Object.keys({ ...boss.pool, ...boss.killReward?.rewards }) };
          raid.send(messages.struck, guildId, damageBy(before, guildId) === 0 ? { hit, stake } : { hit });
          raid.notify(new Set([guildId, ...members.map((member) => member.guildId)]), 'raids.damaged', {
            ...hit,
            guildId,
          });
          if (killerId !== null) raid.emit('raids.defeated', { raidId, allianceId, number, killerId });
        },
      ),
    ),

    collect: withOptions(
      { neverRefuses: true },
      withLookup(findBoss, (raid, { number }, boss) => {
        if (!boss) throw new Error(`The raid ${raid.id} has no boss ${number}.`);
        if (number === raid.state.last?.number && !boss.isSettled) raid.set({ last: { ...boss, isSettled: true } });
        raid.send(messages.prize, raid.senderId, prizeOf(boss, raid.senderId));
      }),
    ),
  },
});
