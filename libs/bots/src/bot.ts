import type { Arguments, BattleView, Guildhall, GuildView, OperationName, Output } from '#client';
import type { Bot as PluginBot, BotBehaviour, BotCatalogue, Goods } from '#server';
import type { Dice } from './dice.js';
import type { Journal } from './journal.js';

export type Behaviour = BotBehaviour<Bot>;

export interface Shared {
  catalogue: BotCatalogue;
  /** Is called after each successful call, with how long it took. */
  answered(name: OperationName, ms: number): void;
}

const isGuild = (value: unknown): value is GuildView =>
  typeof value === 'object' && value !== null && 'wallet' in value;

/** How much of an asset a guild can pay. */
function spareOf({ wallet, spares, relics, items, artifacts }: GuildView, asset: string): number {
  const copies =
    relics.find(({ relicId }) => `relic:${relicId}` === asset) ??
    items.find(({ id }) => `item:${id}` === asset) ??
    artifacts.find(({ id }) => `artifact:${id}` === asset);
  return copies ? copies.count - copies.equipped : (wallet[asset] ?? spares[asset] ?? 0);
}

/** One simulated player. Plugins see it through the narrower interface, whose `call` is typed by their contracts. */
export class Bot implements Omit<PluginBot, 'call'> {
  constructor(
    readonly game: Guildhall,
    readonly dice: Dice,
    /** The guild as the latest reply showed it. */
    public guild: GuildView,
    readonly journal: Journal | undefined,
    private readonly shared: Shared,
  ) {}

  get catalogue(): BotCatalogue {
    return this.shared.catalogue;
  }

  affords(cost: Goods | undefined): cost is Goods {
    return !!cost && Object.entries(cost).every(([id, amount]) => spareOf(this.guild, id) >= amount);
  }

  /** The encounters that belong to no campaign, and that the guild can pay for. */
  sideEncounters(): BotCatalogue['kinds']['encounters'] {
    const { encounters, campaigns } = this.catalogue.kinds;
    return encounters.filter(
      ({ id, cost }) => this.affords(cost) && !campaigns.some(({ encounterIds }) => encounterIds.includes(id)),
    );
  }

  async call<Name extends OperationName>(name: Name, ...rest: Arguments<Name>): Promise<Output<Name>> {
    const startedAt = performance.now();
    const output = await this.game.call(name, ...rest);
    this.shared.answered(name, performance.now() - startedAt);
    this.guild = [output, (output as { guild?: unknown }).guild].find(isGuild) ?? this.guild;
    return output;
  }

  /** Awaits a call and, if it succeeds, records the ledger changes that it must have made under that reason. */
  async trade<Reply>(reason: string, call: Promise<Reply>, changes: (reply: Reply) => Goods[]): Promise<Reply> {
    this.journal?.goods.add(reason);
    const reply = await call;
    this.journal?.goods.add(reason, ...changes(reply));
    return reply;
  }

  notes<Note>(topic: string): Note[] | undefined {
    const notes = this.journal?.notes;
    if (notes && !notes.has(topic)) notes.set(topic, []);
    return notes?.get(topic) as Note[] | undefined;
  }

  /** Waits for a battle to end, and plays it first if it is live. */
  async fight(start: Promise<BattleView>, play?: (id: string) => Promise<void>): Promise<BattleView> {
    const { id } = await start;
    this.journal?.battleIds.push(id);
    await play?.(id);
    const battle = await this.game.outcome(id);
    await this.call('guild.get');
    return battle;
  }
}
