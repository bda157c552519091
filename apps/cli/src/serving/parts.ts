import { ActorsModule } from '#actors';
import type { Part, Role } from '#platform';

/** A process loads the code of its own roles only. */
const PARTS: Record<Role, (content: string | undefined) => Promise<Part>> = {
  gateway: async () => (await import('#gateway')).gateway,
  async meta(content) {
    const [{ MetaModule }, { readPack, STARTER_PACK }] = await Promise.all([import('#meta'), import('#content')]);
    return { module: MetaModule.with(await readPack(content ?? STARTER_PACK)) };
  },
  'battle-worker': async () => ({ module: (await import('#battle-worker')).BattleWorkerModule }),
};

export async function loadParts(roles: readonly Role[], content: string | undefined): Promise<Part[]> {
  return [{ module: ActorsModule }, ...(await Promise.all(roles.map((role) => PARTS[role](content))))];
}
