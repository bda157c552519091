// A few bots play the features of a live game. Each change that they make loses its first answer, and is repeated.
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { type Behaviour, type Bot, Population } from '#bots';
import type { Ask } from '#client/operator';
import { standardPlugins, webhooksContract } from '#plugins';
import { admin } from '#protocol/admin';
import { atEnd } from '../../servers/deployments.js';
import { until } from '../until.js';
import { alarm } from './alarm.js';
import { claims } from './claims.js';
import type { Feature, FeedEvent } from './feature.js';
import { purchases } from './purchases.js';
import { raids } from './raids.js';
import { sale } from './sale.js';
import { timers } from './timers.js';
import { webhooks } from './webhooks.js';

const BOTS = 4;
const FUNDS = { scrip: 1_000_000, tickets: 1_000_000 };

function losingFirstAnswers(): typeof fetch {
  const answeredKeys = new Set<string>();
  return async (url, request) => {
    const response = await fetch(url, request);
    const key = new Headers(request?.headers).get('idempotency-key');
    if (!response.ok || !key || answeredKeys.has(key)) return response;
    answeredKeys.add(key);
    await response.arrayBuffer();
    throw new Error('The answer is lost.');
  };
}

async function readFeed(operator: Ask): Promise<FeedEvent[]> {
  const events: FeedEvent[] = [];
  for (let cursor: string | undefined; ;) {
    const { items, next, hasMore } = await operator(webhooksContract.operations.readFeed, { cursor, limit: 1000 });
    events.push(...items);
    if (!hasMore) return events;
    cursor = next;
  }
}

const countsOf = ({ counts }: Feature) => Object.entries(counts).map(([name, count]) => `${count} ${name}`);

export class Features {
  population!: Population;
  private url!: string;
  private operator!: Ask;
  private all!: Feature[];

  /** Starts the stand-ins for the app stores and the webhook's receiver, and adds the features' content to the pack. */
  static async prepare(pack: string): Promise<Features> {
    const features = new Features();
    features.all = [await purchases(() => features.url), sale(), claims(), raids(), timers(), await webhooks()];
    for (const [path, entries] of features.all.flatMap(({ content = {} }) => Object.entries(content))) {
      mkdirSync(dirname(join(pack, path)), { recursive: true });
      writeFileSync(join(pack, path), stringify(entries));
    }
    return features;
  }

  get env(): NodeJS.ProcessEnv {
    return Object.fromEntries(this.all.flatMap(({ env = {} }) => Object.entries(env)));
  }

  async signIn(url: string, operator: Ask, options: { seed: string; retrySeconds: number }): Promise<void> {
    [this.url, this.operator] = [url, operator];
    this.population = await Population.signIn({
      ...options,
      url,
      plugins: [...standardPlugins, alarm],
      count: BOTS,
      secret: randomUUID(),
      socketShare: 0,
      record: true,
      fetch: losingFirstAnswers(),
      behaviours: [this.inTurn()],
    });
    atEnd(() => this.population.close());
    const [leader, ...members] = this.population.bots as [Bot, ...Bot[]];
    const { id: allianceId } = await leader.call('alliances.create', { name: 'Raiders', open: true });
    await Promise.all(members.map((bot) => bot.call('alliances.join', { allianceId })));
    await leader.call('alliances.update', { allianceId, open: false });
    for (const bot of this.population.bots) {
      await operator(admin.grant, { guildId: bot.game.guildId!, goods: FUNDS, reason: 'Funds for the run' });
      await bot.call('guild.get');
    }
  }

  /** Resolves once all that each feature counts has happened. */
  played(): Promise<unknown> {
    return until('each feature to be played', () => {
      const unplayed = this.all.flatMap(countsOf).filter((line) => line.startsWith('0 '));
      if (unplayed.length > 0) throw new Error(unplayed.join(', '));
      return true;
    });
  }

  /** For when the bots have stopped. Each gives what it saw. */
  checks(): Record<string, () => Promise<string>> {
    const { operator, population } = this;
    const check = (feature: Feature) =>
      until('it to hold', async () => {
        await feature.check({ bots: population.bots, operator, events: await readFeed(operator) });
        return countsOf(feature).join(', ');
      });
    return Object.fromEntries(this.all.map((feature) => [feature.promise, () => check(feature)]));
  }

  /** Dice could leave a feature out of a short run. */
  private inTurn(): Behaviour {
    const playable = this.all.filter((feature) => 'play' in feature);
    const turns = new Map<Bot, number>();
    return {
      name: 'play a feature',
      weight: 1,
      async run(bot) {
        const turn = turns.get(bot) ?? 0;
        turns.set(bot, turn + 1);
        await playable[turn % playable.length]?.play?.(bot);
      },
    };
  }
}
