import { Inject, Module } from '@nestjs/common';
import { Router } from '#actors';
import { BattleQueue, GUILD, repeat, SETTINGS, type Settings } from '#platform';
import { WORLD } from '#protocol';
import { Game } from '#server';
import { anyOf, Database } from '#store';
import { deliver } from './deliver.js';
import { type Fight, Fighter } from './fighter.js';
import { LabWorker } from './lab/lab-worker.js';
import { LiveModule } from './live/live.module.js';
import { sweep } from './sweep.js';

const SWEEP_MS = 1000;
/** Several jobs share a thread, so that one is simulated while others wait for the database. */
const JOBS_PER_THREAD = 3;

@Module({ imports: [LiveModule], providers: [LabWorker] })
export class BattleWorkerModule {
  private readonly fighter: Fighter;
  private running: { stop(): Promise<void> }[] = [];

  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly database: Database,
    private readonly queue: BattleQueue,
    private readonly router: Router,
    game: Game,
  ) {
    this.fighter = new Fighter(database, game, settings.env.GUILDHALL_BATTLE_THREADS);
  }

  onApplicationBootstrap(): void {
    this.running = [
      this.queue.consume(this.settings.env.GUILDHALL_BATTLE_THREADS * JOBS_PER_THREAD, ({ ids }) => this.work(ids)),
      repeat('Looking for overdue battles', SWEEP_MS, () => sweep(this.database, this.queue)),
    ];
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.running.map((part) => part.stop()));
    await this.fighter.stop();
  }

  private async work(ids: string[]): Promise<void> {
    const battles = await this.database.query<(Fight & { guildId: string; worldId: string | null })[]>`
      SELECT id, guild_id AS "guildId", world_id AS "worldId", input, seed, release, engine_version AS "engineVersion"
      FROM battles WHERE id = ${anyOf(ids)} AND status = 'queued'`;
    const owners = new Map(
      battles.map(({ id, guildId, worldId }) => [
        id,
        worldId ? { kind: WORLD, id: worldId } : { kind: GUILD, id: guildId },
      ]),
    );
    const outcomes = await this.fighter.fight(battles);
    await Promise.all(outcomes.map((outcome) => deliver(this.database, this.router, owners.get(outcome.id)!, outcome)));
  }
}
