import { setMaxListeners } from 'node:events';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import {
  type ClientOptions,
  Guildhall,
  isProblem,
  NEWEST_CLIENT_VERSION,
  type OperationName,
  type ProblemCode,
} from '#client';
import type { Plugin } from '#server';
import { behavioursOf } from './behaviours/index.js';
import { type Behaviour, Bot, type Shared } from './bot.js';
import { liveCatalogue } from './catalogue.js';
import { Dice } from './dice.js';
import { Journal } from './journal.js';
import { verify } from './verify.js';
import { guildName, ensureNamed } from './words.js';

/** A bot acts on what it last saw, so the game may refuse. Any other error is a fault, of the bot or of the server. */
const REFUSALS = new Set([403, 404, 409]);

export interface PopulationOptions {
  url: ClientOptions['url'];
  /** The game's plugins. Bots do what these and the kernel have, and nothing else. */
  plugins: readonly Plugin[];
  count: number;
  /** Decides the bots' names and choices. */
  seed: string;
  /**
   * The prefix of each bot's device id, so it acts as their password. The same secret signs in to the same guilds
   * again.
   */
  secret: string;
  /** The share of bots that keep a socket open; the others use REST. */
  socketShare?: number;
  /** Keeps a journal for `verify`, which grows with each act. */
  record?: boolean;
  /** Replaces the behaviours of the kernel and the plugins. */
  behaviours?: readonly Behaviour[];
  retrySeconds?: number;
  fetch?: ClientOptions['fetch'];
  onAnswer?: (name: OperationName, ms: number) => void;
}

export interface PlayOptions {
  /** Each bot stops after this many acts, or after the one in which the signal aborts. */
  acts?: number;
  signal?: AbortSignal;
  /** The mean rest after a bot's nth act. */
  restMs?: (act: number) => number;
  /** Is called with each unexpected error, after which the bot goes on. Without it, such an error ends the play. */
  onFault?: (error: unknown, behaviour: string) => void;
}

async function openJournal(game: Guildhall): Promise<Journal> {
  const { entries } = await game.call('guild.ledger', { limit: 1 });
  const { battles } = await game.call('battles.list', { limit: 1 });
  return new Journal(entries[0]?.number ?? 0, battles[0]?.id);
}

/** Bots that play one server together. */
export class Population {
  readonly bots: Bot[] = [];
  /** How often each operation was answered with success, and each refusal given. */
  readonly answers = new Map<OperationName, number>();
  readonly refusals = new Map<ProblemCode, number>();
  private shared: Shared | undefined;

  private constructor(
    private readonly options: PopulationOptions,
    private readonly behaviours: readonly Behaviour[],
  ) {}

  static async signIn(options: PopulationOptions): Promise<Population> {
    const population = new Population(options, options.behaviours ?? (await behavioursOf(options.plugins)));
    try {
      for (let number = 0; number < options.count; number++) {
        // An operator may have banned one.
        await population.add(number).catch((error: unknown) => isProblem(error, 'banned') || Promise.reject(error));
      }
    } catch (error) {
      population.close();
      throw error;
    }
    return population;
  }

  async play({ acts = Infinity, signal, restMs, onFault }: PlayOptions): Promise<void> {
    const faults: unknown[] = [];
    // Each resting bot listens to it.
    if (signal) setMaxListeners(0, signal);
    await Promise.all(
      this.bots.map(async (bot) => {
        // A ban or a deletion takes a bot's tokens, and ends its play.
        for (let act = 0; act < acts && !signal?.aborted && faults.length === 0 && bot.game.guildId; act++) {
          const behaviour = bot.dice.weighted(this.behaviours);
          if (!behaviour) return;
          await this.act(bot, behaviour).catch((error: unknown) =>
            onFault ? onFault(error, behaviour.name) : faults.push(error),
          );
          if (restMs) await sleep(2 * bot.dice.roll() * restMs(act), undefined, { signal }).catch(() => {});
          // An act with nothing to do awaits no reply, and would keep the signal's timer from ever running.
          else await setImmediate();
        }
      }),
    );
    if (faults.length > 0) throw faults[0];
  }

  /** Checks that all that the server acknowledged is stored. Call it after the play has ended. */
  async verify(): Promise<void> {
    await Promise.all(
      this.bots.map(async (bot) => {
        if (!bot.journal) throw new Error('Only bots that were told to record can be verified.');
        await verify(bot.game, bot.journal);
        for (const behaviour of this.behaviours) await behaviour.verify?.(bot);
      }),
    );
  }

  close(): void {
    for (const { game } of this.bots) game.disconnect();
  }

  private async add(number: number): Promise<void> {
    const { url, plugins, seed, secret, count, socketShare = 1, record, retrySeconds, fetch, onAnswer } = this.options;
    // Plugins type their own calls, so this client's type need not know their contracts.
    const contracts = plugins.map(({ contract }) => contract as never);
    const game = new Guildhall({ url, retrySeconds, fetch, contracts, clientVersion: NEWEST_CLIENT_VERSION });
    await game.call('auth.device', { deviceId: `${secret} is bot ${number}`.padEnd(16) });
    const shared = (this.shared ??= {
      catalogue: await liveCatalogue(game),
      answered: (name, ms) => {
        this.answers.set(name, (this.answers.get(name) ?? 0) + 1);
        onAnswer?.(name, ms);
      },
    });
    const dice = new Dice(`${seed} ${number}`);
    const guild = await ensureNamed(game, guildName(dice));
    this.bots.push(new Bot(game, dice, guild, record ? await openJournal(game) : undefined, shared));
    if (this.bots.length === 1) {
      const follow = async () => void (shared.catalogue = await liveCatalogue(game, shared.catalogue));
      for (const event of ['content.released', 'connected'] as const)
        game.on(event, () => void follow().catch(() => {}));
    }
    if (number < count * socketShare) await game.connect();
  }

  private async act(bot: Bot, behaviour: Behaviour): Promise<void> {
    try {
      await behaviour.run(bot);
    } catch (error) {
      if (!isProblem(error) || !(REFUSALS.has(error.status) || error.code === 'rate_limited')) throw error;
      this.refusals.set(error.code, (this.refusals.get(error.code) ?? 0) + 1);
      await bot.call('guild.get');
    }
  }
}
