import { Global, Module } from '@nestjs/common';
import { ActorsModule } from '#actors';
import type { Part, Role } from '#platform';
import { Game } from '#server';

interface Content {
  readonly content?: string | undefined;
  readonly watch?: boolean;
}

@Global()
@Module({})
class GameModule {}

/** A process loads the code of its own roles only. */
const PARTS: Record<Role, (game: Game, options: Content) => Promise<Part | undefined>> = {
  gateway: async () => (await import('#gateway')).gateway,
  async meta(game, { content, watch }) {
    const [{ MetaModule }, { describeWarnings, readPack, STARTER_PACK }] = await Promise.all([
      import('#meta'),
      import('#content'),
    ]);
    const directory = content ?? STARTER_PACK;
    const pack = { ...(await readPack(directory, game.packFormat)), isFallback: content === undefined && !watch };
    // The starter pack has warnings only about plugins that this game leaves out.
    if (content !== undefined) for (const line of describeWarnings(pack.warnings)) console.error(line);
    return { module: MetaModule.with(game, pack, watch ? directory : undefined) };
  },
  'battle-worker': async () => ({ module: (await import('#battle-worker')).BattleWorkerModule }),
  world: async (game) => (game.needs('world') ? { module: (await import('#world')).WorldModule } : undefined),
};

export async function loadParts(game: Game, roles: readonly Role[], content: Content): Promise<Part[]> {
  const registry = { module: GameModule, providers: [{ provide: Game, useValue: game }], exports: [Game] };
  const ofRoles = await Promise.all(roles.map((role) => PARTS[role](game, content)));
  return [{ module: registry }, { module: ActorsModule }, ...ofRoles.filter((part) => part !== undefined)];
}
