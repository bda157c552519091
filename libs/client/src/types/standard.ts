// The types of the kernel and the standard plugins. The SDK's own package has them written out in place of this file.
import type { StandardContract } from '#plugins/contracts';
import type { api, CatalogueEntry, kernelNotices, kernelPushes } from '#protocol';
import type { KindsOf, OperationsOf, PartsOf, PushesOf } from './derive.js';

type All = StandardContract | { operations: typeof api; pushes: typeof kernelPushes & typeof kernelNotices };
type Plain = OperationsOf<All>;

/** These are interfaces so that a declaration file can name them. Written out, they would be too long for one. */
interface Operations extends Omit<Plain, 'game.bootstrap' | 'content.catalogue'> {
  'game.bootstrap': {
    input: Plain['game.bootstrap']['input'];
    output: Omit<Plain['game.bootstrap']['output'], 'parts'> & { parts: PartsOf<All> };
  };
  'content.catalogue': {
    input: Plain['content.catalogue']['input'];
    output: Plain['content.catalogue']['output'] & { kinds: KindsOf<All, CatalogueEntry> };
  };
}

export interface GameApi {
  operations: Operations;
  pushes: PushesOf<All>;
}
