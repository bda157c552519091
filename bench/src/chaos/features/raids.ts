import { deepStrictEqual, equal, ok } from 'node:assert';
import type { Bot } from '#bots';
import { raidsContract } from '#plugins';
import { balanceOf, currencies, eventsOf, type Feature, ledgerOf, type Observer, sum } from './feature.js';

/** The first boss falls to a second blow, and the other never does. Each pool pays one trophy for one point of damage. */
const HEALTH = { imp: 5000, titan: 1_000_000_000 };
const KILL_REWARD = 1_000_000;

/** The data of the event `raids.rewarded`, and a part of that of `raids.hit`. */
interface Share {
  readonly raidId: string;
  readonly allianceId: string;
  readonly number: number;
  readonly damage: number;
}
type Hit = Share & { readonly battleId: string; readonly isLastBlow: boolean };

const bossName = ({ raidId, number }: Share) => `${raidId} ${number}`;

/** Neither side of this encounter hurts itself, so all that one takes is the other's doing. */
async function damageIn(bot: Bot, id: string): Promise<number> {
  const { units } = await bot.call('battles.report', { id });
  const taken = units.filter(({ team }) => team === 'b').flatMap(({ damageTaken }) => Object.values(damageTaken));
  return Math.floor(Math.round(100 * sum(taken)) / 100);
}

async function claimMail(bot: Bot): Promise<number> {
  const waiting = [];
  for await (const { id, claimed, attachments } of bot.game.items('mail.list', { limit: 100 }))
    if (!claimed && attachments.trophies) waiting.push(id);
  for (const id of waiting) await bot.call('mail.claim', { id });
  return waiting.length;
}

/** Each attack has either hurt a boss once, by what its battle's report says, or been refunded once. */
async function checkAttacks(bot: Bot, hits: Hit[]): Promise<void> {
  const dealt = new Map(bot.notes<[string, number]>('attacks'));
  const refunds = (await ledgerOf(bot, 'tickets')).filter(({ reason }) => reason === 'raids.refund');
  deepStrictEqual(
    new Map([...dealt.keys()].map((id) => [id, 1])),
    [...hits.map(({ battleId }) => battleId), ...refunds.map(({ reference }) => reference)].reduce(
      (times, id) => times.set(id, (times.get(id) ?? 0) + 1),
      new Map<string | null, number>(),
    ),
  );
  for (const { battleId, damage, isLastBlow } of hits) {
    const whole = dealt.get(battleId) ?? 0;
    ok(isLastBlow ? damage <= whole : damage === whole, `Battle ${battleId} dealt ${whole}, and ${damage} counted.`);
  }
}

async function checkBosses({ bots, operator, events }: Observer): Promise<void> {
  const hitsOf = (bot: Bot, name: string) =>
    eventsOf<Hit>(events, bot, 'raids.hit').filter((hit) => bossName(hit) === name);
  const hits = bots.flatMap((bot) => eventsOf<Hit>(events, bot, 'raids.hit'));
  const due = new Map(bots.map((bot) => [bot, 0]));
  for (const [name, { raidId, allianceId, number }] of new Map(hits.map((hit) => [bossName(hit), hit]))) {
    const boss = await operator(raidsContract.operations.inspect, { raidId, allianceId, number });
    const damages = bots.map((bot) => sum(hitsOf(bot, name).map(({ damage }) => damage)));
    equal(boss.maxHealth - boss.health, sum(damages), `The boss ${name} has lost another sum than its hits.`);
    for (const [index, bot] of bots.entries()) {
      const damage = damages[index]!;
      equal(boss.attackers.find(({ guildId }) => guildId === bot.game.guildId)?.damage ?? 0, damage);
      const times = eventsOf<Share>(events, bot, 'raids.rewarded').filter((share) => bossName(share) === name).length;
      // Until the period ends, a share may be unclaimed.
      const allowed = damage === 0 ? [0] : Date.parse(boss.endsAt) < Date.now() ? [1] : [0, 1];
      ok(allowed.includes(times), `A guild that dealt ${damage} to the boss ${name} was rewarded ${times} times.`);
      due.set(bot, due.get(bot)! + times * (damage + (boss.health === 0 ? KILL_REWARD : 0)));
    }
  }
  for (const [bot, trophies] of due) deepStrictEqual({ trophies: await balanceOf(bot, 'trophies') }, { trophies });
}

/** The bots are one alliance. Periods are so short that attacks cross their ends, and unclaimed shares are mailed. */
export function raids(): Feature {
  const counts = { attacks: 0, 'bosses seen to fall': 0, 'shares claimed from mail': 0 };
  const fallen = new Set<number>();
  return {
    promise: "Each raid's damage is the sum of its attacks, and its rewards were paid once",
    content: {
      'currencies/raids.yaml': currencies('tickets', 'trophies'),
      'raids/chaos.yaml': Object.entries(HEALTH).map(([id, health]) => ({
        id,
        name: id,
        calendar: { cron: '*/15 * * * * *' },
        encounterId: 'dragon-gate',
        health,
        price: { tickets: 1 },
        pool: { trophies: health },
        killReward: { rewards: { trophies: KILL_REWARD } },
      })),
    },
    counts,

    async play(bot) {
      const letters = await claimMail(bot);
      counts['shares claimed from mail'] += letters;
      const { boss, canClaim } = await bot.call('raids.get', { raidId: 'imp' });
      if (boss?.health === 0) counts['bosses seen to fall'] = fallen.add(boss.number).size;
      if (canClaim) await bot.call('raids.claim', { raidId: 'imp' });
      const { id } = await bot.fight(bot.call('raids.attack', { raidId: boss?.health === 0 ? 'titan' : 'imp' }));
      bot.notes('attacks')?.push([id, await damageIn(bot, id)]);
      counts.attacks++;
    },

    async check(observer) {
      for (const bot of observer.bots) {
        await claimMail(bot);
        await checkAttacks(bot, eventsOf<Hit>(observer.events, bot, 'raids.hit'));
      }
      await checkBosses(observer);
    },
  };
}
