import type { Kind } from '../../kinds.js';
import type { EntryCheckContext } from '../../schema/extensions.js';
import type { Check } from './design.js';

/** Runs the checks that plugins' kinds of content bring. */
export const pluginKinds: Check = (design) => {
  const { pack, context } = design;
  const content = {
    settings: pack.settings,
    overlayOf: context.overlayOf,
    list: (kind: string) => (kind in context.kinds ? pack[kind as Kind] : []),
    find: (kind: string, id: string) => (kind in context.kinds ? design.get(kind as Kind, id) : undefined),
  } as EntryCheckContext['content'];
  for (const [kind, { check, absentPlugin, folder }] of Object.entries(context.kinds)) {
    const entries = check || absentPlugin ? design.entries(kind as Kind) : [];
    if (absentPlugin)
      entries[0]?.[1]
        .at('id')
        .warn(`The game lacks the plugin "${absentPlugin}", so nothing in "${folder}" is played.`);
    for (const [entry, spot] of entries) {
      check?.(entry as never, {
        content,
        problem: (path, message) => spot.at(...path).problem(message),
        warning: (path, message) => spot.at(...path).warn(message),
      });
    }
  }
};
