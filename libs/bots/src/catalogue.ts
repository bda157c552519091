import type { Guildhall } from '#client';
import type { BotCatalogue } from '#server';

/** The live release's catalogue, read only if it is not the known one. */
export async function liveCatalogue(game: Guildhall, known?: BotCatalogue): Promise<BotCatalogue> {
  const { hash } = await game.call('content.release');
  return known?.hash === hash ? known : game.call('content.catalogue', { hash });
}
