// What counts as service. These players retry at a steady pace, so no client's backoff is in the figure.
import { randomUUID } from 'node:crypto';
import { type Arguments, Guildhall, type OperationName } from '#client';
import type { Database } from '#store';
import { atEnd } from '../servers/deployments.js';
import { until } from './until.js';

/** Enough that both owners of a kind are all but sure to be asked. */
const PLAYERS = 8;
const PUSH_MS = 1000;
const ENCOUNTER = { encounterId: 'training-yard' };

class Player {
  private readonly game: Guildhall;

  constructor(url: string) {
    this.game = new Guildhall({ url, retrySeconds: 0 });
    atEnd(() => this.game.disconnect());
  }

  async join(): Promise<void> {
    await this.call('auth.device', { deviceId: randomUUID() });
    await this.call('worlds.join', { worldId: await this.worldId() });
  }

  async useEverything(): Promise<void> {
    await Promise.all([this.call('saves.put', { key: 'probe', value: {} }), this.fight(), this.steer(), this.watch()]);
  }

  private call<Name extends OperationName>(name: Name, ...[input]: Arguments<Name>) {
    const rest = [input, { idempotencyKey: randomUUID(), via: 'rest' }] as Arguments<Name>;
    return until(name, () => this.game.call(name, ...rest));
  }

  private async worldId(): Promise<string> {
    return (await until('a world', async () => (await this.call('worlds.list')).worlds[0])).id;
  }

  private settled(id: string) {
    return until(`battle ${id}`, async () => (await this.call('battles.get', { id, wait: 1 })).status === 'done');
  }

  /** A push may be lost at the edge of a fault, and then another battle must bring one. */
  private fight() {
    return until('the push of a settled battle', async () => {
      await this.game.connect();
      const pushed = new Set<string>();
      const stopListening = this.game.on('battle.settled', ({ id }) => pushed.add(id));
      const { id } = await this.call('battles.start', ENCOUNTER);
      await this.settled(id);
      const deadline = performance.now() + PUSH_MS;
      await until('a push', () => pushed.has(id) || performance.now() > deadline);
      stopListening();
      this.game.disconnect();
      return pushed.has(id);
    });
  }

  private async steer(): Promise<void> {
    const { id } = await this.call('battles.start', { encounterId: 'tactics-drill', live: true });
    await this.call('live.command', { id, command: { type: 'surrender' } });
    await this.settled(id);
  }

  private async watch(): Promise<void> {
    const worldId = await this.worldId();
    const clock = async () => (await this.call('worlds.home', { worldId })).now;
    const before = await clock();
    await until("the world's clock to move", async () => (await clock()) > before);
  }
}

/** Gives the function that resolves once everything has worked for each player, and no older battle is queued. */
export async function watchService(url: string, database: Database): Promise<() => Promise<unknown>> {
  const players = Array.from({ length: PLAYERS }, () => new Player(url));
  await Promise.all(players.map((player) => player.join()));
  return () => {
    const where = { settledAt: null, status: 'queued', createdAt: { lt: new Date() } };
    return Promise.all([
      until('the queued battles to settle', async () => (await database.battle.count({ where })) === 0),
      ...players.map((player) => player.useEverything()),
    ]);
  };
}
