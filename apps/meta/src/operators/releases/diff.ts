import microdiff from 'microdiff';
import { entriesIn, type Kinds, kindsIn, type Pack } from '#content';
import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';

type Entries = OutputOf<typeof admin.diffRelease>['entries'];

const changesOf = (before: object, after: object) =>
  microdiff(before, after, { cyclesFix: false }).map((change) => ({
    path: change.path.join('.'),
    before: 'oldValue' in change ? (change.oldValue as unknown) : undefined,
    after: 'value' in change ? (change.value as unknown) : undefined,
  }));

/** Entry by entry and value by value, with defaults filled in. How the files are laid out makes no difference. */
export function diffPacks(live: Pack, other: Pack, kinds: Kinds): Entries {
  const entries: Entries = [];
  const compare = (kind: string, id: string, before: object | undefined, after: object | undefined) => {
    const changes = before && after ? changesOf(before, after) : [];
    if (!before || !after) entries.push({ kind, id, status: after ? 'added' : 'removed', changes });
    else if (changes.length > 0) entries.push({ kind, id, status: 'changed', changes });
  };
  compare('pack', 'settings', live.settings, other.settings);
  for (const kind of new Set([...Object.keys(kinds), ...kindsIn(live), ...kindsIn(other)])) {
    const index = (pack: Pack) => new Map<string, object>(entriesIn(pack, kind).map((entry) => [entry.id, entry]));
    const [before, after] = [index(live), index(other)];
    for (const id of [...new Set([...before.keys(), ...after.keys()])].sort()) {
      compare(kinds[kind]?.folder ?? kind, id, before.get(id), after.get(id));
    }
  }
  return entries;
}
