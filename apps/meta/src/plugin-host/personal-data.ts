// The plugins' part of a player's export and erasure.
import type { AnyHandler, ExportSection } from '#server';
import type { PersonalData } from '../account/account.js';
import { kernelSections } from '../account/export-sections.js';
import type { GuildDraft } from '../guild/draft.js';
import type { ReadContext } from '../guild/read-context.js';
import { runNow, withDeadline } from './adapter.js';
import { GuildContext } from './contexts/guild-context.js';
import { guildAdapter } from './guild-handlers.js';
import { type Scope, type Scopes, storedOps } from './scope.js';

/** Sections of a plugin's export or timeline, as the kernel reads them. */
export const sectionsOf = <Row extends object>(
  scope: Scope,
  sections: Readonly<Record<string, ExportSection<never, Row>>> = {},
) =>
  Object.entries(sections).map(([name, read]): [string, ExportSection<ReadContext, Row>] => [
    name,
    (source, after, limit) => withDeadline(() => read(new GuildContext(scope, source) as never, after, limit)),
  ]);

/** A plugin that fails does not stop the deletion. Its part is parked, and can be run again. */
async function prepareErasure(scope: Scope, source: ReadContext): Promise<(draft: GuildDraft) => void> {
  const erase = scope.plugin.erase as AnyHandler;
  let lastState = scope.slice.read(undefined);
  let run: (draft: GuildDraft) => unknown;
  try {
    lastState = new GuildContext(scope, source).state;
    const found = await guildAdapter(scope).lookUp(source, erase, lastState);
    run = (draft) => runNow(erase, new GuildContext(scope, draft), lastState, found);
  } catch (error) {
    run = () => {
      throw error;
    };
  }
  return (draft) => void draft.isolate(storedOps.erase(scope.plugin), lastState, () => run(draft));
}

export function personalData({ all, kernel: { database, game } }: Scopes): PersonalData {
  const sections = { ...kernelSections(database) };
  for (const scope of all) {
    for (const [name, section] of sectionsOf(scope, scope.plugin.exports)) {
      if (name in sections)
        throw new Error(
          `The export section "${name}" belongs to both Guildhall and the plugin "${scope.plugin.name}".`,
        );
      sections[name] = section;
    }
  }
  return {
    sections,
    async erasePlugins(source) {
      const known = await database.plugin.findMany({ where: { erases: true } });
      const erasures = await Promise.all(
        all.filter(({ plugin }) => plugin.erase).map((scope) => prepareErasure(scope, source)),
      );
      return (draft) => {
        for (const erase of erasures) erase(draft);
        // These messages wait until their plugins are back.
        for (const absent of known.filter(({ name }) => !game.has(name)))
          draft.tell(draft.address, storedOps.erase(absent), null);
      };
    },
  };
}
