import { ActorsModule } from '#actors';
import type { Part, Role } from '#platform';

interface Content {
  readonly content?: string;
  readonly watch?: boolean;
}

/** A process loads the code of its own roles only. */
const PARTS: Record<Role, (options: Content) => Promise<Part>> = {
  gateway: async () => (await import('#gateway')).gateway,
  async meta({ content, watch }) {
    const [{ MetaModule }, { readPack, STARTER_PACK }] = await Promise.all([import('#meta'), import('#content')]);
    const directory = content ?? STARTER_PACK;
    const pack = { ...(await readPack(directory)), isFallback: content === undefined && !watch };
    return { module: MetaModule.with(pack, watch ? directory : undefined) };
  },
  'battle-worker': async () => ({ module: (await import('#battle-worker')).BattleWorkerModule }),
  world: async () => ({ module: (await import('#world')).WorldModule }),
};

export async function loadParts(roles: readonly Role[], content: Content): Promise<Part[]> {
  return [{ module: ActorsModule }, ...(await Promise.all(roles.map((role) => PARTS[role](content))))];
}
