import type { Arguments, BattleView, Guildhall, GuildView, OperationName, Output } from '#client';
import type { Catalogue, Goods } from './catalogue.js';
import type { Dice } from './dice.js';
import type { Journal } from './journal.js';

/** One thing that a player does in one sitting. It returns at once if there is nothing to do. */
export interface Behaviour {
  readonly name: string;
  /** How often, against the others. */
  readonly weight: number;
  run(bot: Bot): Promise<unknown>;
}

export interface Shared {
  catalogue: Catalogue;
  /** Told of each answered call. */
  answered(name: OperationName, ms: number): void;
}

const isGuild = (value: unknown): value is GuildView =>
  typeof value === 'object' && value !== null && 'wallet' in value;

/** What a behaviour has to work with. */
export class Bot {
  constructor(
    readonly game: Guildhall,
    readonly dice: Dice,
    /** As of the last reply that held it. */
    public guild: GuildView,
    readonly journal: Journal | undefined,
    private readonly shared: Shared,
  ) {}

  get catalogue(): Catalogue {
    return this.shared.catalogue;
  }

  affords(cost: Goods | undefined): cost is Goods {
    return !!cost && Object.entries(cost).every(([id, amount]) => (this.guild.wallet[id] ?? 0) >= amount);
  }

  /** Those outside the campaigns that it can pay for. */
  sideEncounters(): Catalogue['kinds']['encounters'] {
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

  /** Notes what an acknowledged call must have put in the ledger under that reason; a refused one, nothing. */
  async trade<Reply>(reason: string, call: Promise<Reply>, changes: (reply: Reply) => Goods[]): Promise<Reply> {
    this.journal?.goods.add(reason);
    const reply = await call;
    this.journal?.goods.add(reason, ...changes(reply));
    return reply;
  }

  /** Sees a battle to its end, playing it first if it is live. */
  async fight(start: Promise<BattleView>, play?: (id: string) => Promise<void>): Promise<BattleView> {
    const { id } = await start;
    this.journal?.battleIds.push(id);
    await play?.(id);
    const battle = await this.game.outcome(id);
    await this.call('guild.get');
    return battle;
  }

  async allianceId(): Promise<string | null> {
    return (await this.call('alliances.mine')).allianceId;
  }
}
