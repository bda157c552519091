// Turns what the rules ask for into rows and messages of the same commit.
import { randomUUID } from 'node:crypto';
import type { ZodType } from 'zod';
import type { Message, Write } from '#actors';
import { GUILD, type PushBus } from '#platform';
import { type ReportView, worldContract } from '#plugins/world/contract';
import { ENGINE_VERSION } from '#sim';
import { pointOf, type Site, type World, type WorldEvent } from '#worldmap';
import type { Release } from '../release.js';
import { insertBattle, insertReport } from './rows.js';

const { messages } = worldContract;

export interface Outside {
  readonly bus: PushBus;
  queueBattle(id: string): void;
}

/** What a battle's row keeps of its site. A home bears its guild's name, which must not outlive the guild. */
function describeSite(site: Site) {
  const { kind, name, guildId } = site;
  return kind === 'home'
    ? { kind, guildId }
    : { kind, name, ...('encounterId' in site && { encounterId: site.encounterId }) };
}

export class Effects {
  readonly writes: Write[] = [];
  readonly messages: Message[] = [];
  readonly hooks: (() => void)[] = [];

  constructor(
    private readonly worldId: string,
    private readonly world: World,
    private readonly outside: Outside,
  ) {}

  add(event: WorldEvent): void {
    const { worldId, world, outside } = this;
    switch (event.type) {
      case 'fight': {
        const { battleId: id, teams, guildId: attacker, enemyGuildId: defender } = event;
        const release = world.environment as Release;
        // Teams that cannot be frozen fail on the worker, and the fight ends as void.
        const input = JSON.stringify(release.freeze(teams) ?? { teams });
        this.writes.push(
          insertBattle({
            id,
            attacker,
            defender,
            input,
            seed: randomUUID(),
            release: release.hash,
            engine: ENGINE_VERSION,
            terms: {
              ...(release.overlayIds.length > 0 && { overlayIds: release.overlayIds }),
              ...(event.site && { site: describeSite(event.site) }),
            },
          }),
        );
        return void this.hooks.push(() => outside.queueBattle(id));
      }
      case 'report': {
        const { guildId, tile, enemyGuildId = null, health, ...report } = event.report;
        const { battleId, outcome } = report;
        const replay = outcome === 'void' ? null : `/v1/battles/${battleId}/replay`;
        const document: ReportView = {
          ...report,
          ...pointOf(tile),
          worldId,
          at: world.now,
          replay,
          enemyGuildId,
          health: [...health],
        };
        this.writes.push(insertReport({ guildId, battleId, document }));
        if (report.side === 'b' && enemyGuildId && outcome !== 'void') {
          const { marchId, x, y } = document;
          this.tell(guildId, messages.marchAttacked, {
            worldId,
            battleId,
            marchId,
            x,
            y,
            outcome,
            guildId: enemyGuildId,
          });
        }
        return void this.hooks.push(() => outside.bus.notify([guildId], { event: 'world.report', data: document }));
      }
      case 'release':
        return this.tell(event.guildId, messages.release, { ticket: event.ticket });
      case 'deliver': {
        const { guildId, load, reason, sourceId } = event;
        const payout = { reason: `world.${reason}`, reference: `${worldId}:${sourceId}` };
        return this.tell(guildId, messages.payOut, payout, { goods: load, minted: reason !== 'plunder' });
      }
      case 'plunder': {
        const { victimId, guildId, marchId, limit, battleId } = event;
        return this.tell(victimId, messages.plunder, { guildId, marchId, limit, battleId });
      }
      case 'homeRemoved':
        return this.tell(event.guildId, messages.homeRemoved, {});
    }
  }

  tell<Input>(
    guildId: string,
    { name: op }: { name: string; input: ZodType<unknown, Input> },
    input: NoInfer<Input>,
    cargo?: Pick<Message, 'goods' | 'minted'>,
  ): void {
    this.messages.push({ to: { kind: GUILD, id: guildId }, op, input, ...cargo });
  }
}
