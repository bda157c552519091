// Guilds with different overlays still meet, so what they share must be the same for all of them.
import type { Kind, RawPack } from '../kinds.js';
import type { Known } from '../schema/known.js';
import type { Overlay } from '../schema/overlays.js';
import { settings } from '../schema/settings.js';
import type { PackFormat } from '../stored/stored-pack.js';
import { changesOf, isBattleRule, GUILD_SETTINGS, KEPT_KINDS, SHARED_CURRENCY_FIELDS } from './kinds.js';

/** What the entries of shared kinds are built on, such as a raid's encounter, each as `KIND ID` with who names it. */
export function namedByShared(raw: RawPack, { mentions }: Known, { kinds }: PackFormat): [string, string][] {
  return Object.entries(kinds).flatMap(([sharedKind, { shared }]) =>
    (shared ? (raw[sharedKind as Kind] ?? []) : [])
      .flatMap((entry) => mentions.get(entry)?.references ?? [])
      .filter(([kind]) => !KEPT_KINDS.has(kind))
      .map(([kind, id]): [string, string] => [`${kind} ${id}`, sharedKind]),
  );
}

function whyShared(change: string[], format: PackFormat, named: ReadonlyMap<string, string>): string | undefined {
  const [kind = '', key = '', field = ''] = change;
  if (isBattleRule(change)) return 'This is a rule of battles, and guilds fight each other';
  if (format.kinds[kind]?.shared) return `Guilds share the ${kind}`;
  if (named.has(`${kind} ${key}`)) return `Guilds share the ${named.get(`${kind} ${key}`)}, which use "${key}"`;
  if (kind === 'currencies' && SHARED_CURRENCY_FIELDS.includes(field)) return `"${field}" concerns other guilds`;
  if (kind !== 'settings') return undefined;
  const isShared = key in settings.shape ? !GUILD_SETTINGS.has(key) : format.sharedSettings.includes(key);
  return isShared ? `Guilds share "${key}"` : undefined;
}

/** Each change that only an overlay for everyone may make, with the reason. */
export function* sharedChanges(overlay: Overlay, format: PackFormat, named: ReadonlyMap<string, string>) {
  for (const change of changesOf(overlay)) {
    const reason = whyShared(change, format, named);
    if (reason) yield { change, message: `${reason}, so only an overlay without "requires" may change it.` };
  }
}
