// Keeps out clients that are too old, and everyone during a maintenance.
import { Module } from '@nestjs/common';
import { definePlugin, Problem } from '#server';
import { accessContract } from './contract.js';
import { GAME, maintenanceActor, MaintenanceCache, viewOf } from './maintenance.js';

const REFRESH_MS = 1000;
const LONGEST_RETRY_SECONDS = 60;

/** A client must still learn why it is refused, and a player can always take their data or leave. */
const ALWAYS_OPEN = /^(access|account|auth|content)\.|^game\.time$/;

/** Parts are compared as numbers, and a missing one is 0. */
function isOlder(version: string, least: string): boolean {
  const [has, needs] = [version, least].map((text) => text.split('.').map(Number)) as [number[], number[]];
  const differing = needs.findIndex((part, place) => part !== (has[place] ?? 0));
  return differing >= 0 && (has[differing] ?? 0) < needs[differing]!;
}

@Module({ providers: [MaintenanceCache] })
class AccessModule {}

export const access = definePlugin(accessContract, {
  module: AccessModule,
  actors: [maintenanceActor],
  operations: {
    get(guild) {
      const { leastClientVersion = null, updateUrl = null } = guild.content.settingsOf(accessContract);
      return { leastClientVersion, updateUrl, maintenance: viewOf(guild.inject(MaintenanceCache).current, guild.now) };
    },
  },
  guards: {
    'player.call'(guild, { op, clientVersion = '0' }) {
      const { leastClientVersion: least } = guild.content.settingsOf(accessContract);
      if (least !== undefined && isOlder(clientVersion, least) && !ALWAYS_OPEN.test(op))
        throw accessContract.problem(
          'client_outdated',
          `The game needs version ${least} of its client, or a later one.`,
        );
      const { startsAt, endsAt, message, allowedGuildIds } = guild.inject(MaintenanceCache).current;
      if (guild.now >= endsAt || guild.now < startsAt || ALWAYS_OPEN.test(op) || allowedGuildIds.includes(guild.id))
        return;
      const retryAfterSeconds = Math.min(Math.ceil((endsAt - guild.now) / 1000), LONGEST_RETRY_SECONDS);
      throw Problem.from({ ...accessContract.problem('maintenance', message).toJSON(), retryAfterSeconds });
    },
  },
  chores: {
    refresh: {
      everyMs: REFRESH_MS,
      atStart: true,
      run: async (server) =>
        server.inject(MaintenanceCache).adopt((await server.load(maintenanceActor, [GAME])).get(GAME)?.state),
    },
  },
});
