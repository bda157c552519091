import { KINDS, PACK_FORMAT, type PackFormat } from '#content';
import type { Plugin } from '../plugin.js';

/** Guildhall's kinds of content and its mechanics, with those of these plugins. */
export function packFormatOf(plugins: readonly Plugin[]): PackFormat {
  const kinds = plugins.flatMap(({ contract }) => Object.entries(contract.content));
  const mechanics = plugins.flatMap((plugin) => plugin.mechanics ?? []);
  if (kinds.length === 0 && mechanics.length === 0) return PACK_FORMAT;
  return { ...PACK_FORMAT, kinds: { ...KINDS, ...Object.fromEntries(kinds) }, mechanics };
}
