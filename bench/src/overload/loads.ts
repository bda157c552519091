// What a flood asks for, and what must be stored afterwards.
import { deepStrictEqual } from 'node:assert';
import type { Database } from '#store';
import { TRAINING } from '../calls/battle.js';
import type { Load } from './flood.js';
import type { Sockets } from './transports.js';

const VALUE = JSON.stringify({ notes: 'x'.repeat(1000) });

/** Each player writes a save of its own, whose version therefore counts the writes that were stored. */
export function writes(database: Database): Load {
  const accepted = new Map<string, number>();
  return {
    op: 'saves.put',
    json: (player) => `{"key":"flood-${player}","value":${VALUE}}`,
    shedding: /overloaded/,
    accept(player, _, served) {
      accepted.set(`flood-${player}`, (accepted.get(`flood-${player}`) ?? 0) + 1);
      served();
    },
    async verify() {
      const saves = await database.save.findMany({ where: { key: { startsWith: 'flood-' } } });
      const stored = new Map(saves.map(({ key, version }) => [key, Number(version)]));
      deepStrictEqual(stored, accepted, 'The writes that were stored are not those that were accepted.');
    },
  };
}

/** A battle is served when its outcome has been pushed to the player, which may come before the reply to its start. */
export function battles(database: Database, sockets: Sockets): Load {
  const accepted = new Set<string>();
  const settled = new Set<string>();
  const waiting = new Map<string, () => void>();
  sockets.onPush = (event, data) => {
    if (event !== 'battle.settled') return;
    const { id } = data as { id: string };
    settled.add(id);
    waiting.get(id)?.();
  };
  return {
    op: 'battles.start',
    path: '/v1/battles',
    json: () => TRAINING,
    shedding: /waiting for a worker/,
    accept(_, data, served) {
      const { id } = data as { id: string };
      accepted.add(id);
      if (settled.has(id)) served();
      else waiting.set(id, served);
    },
    async verify() {
      const rows = await database.battle.findMany({
        where: { guildId: { in: sockets.guildIds } },
        select: { id: true },
      });
      const stored = new Set(rows.map(({ id }) => id));
      deepStrictEqual(stored, accepted, 'The battles that were stored are not those that were accepted.');
    },
  };
}
