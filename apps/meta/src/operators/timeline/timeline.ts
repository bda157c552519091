import { z } from 'zod';
import { entriesIn, kindsIn } from '#content';
import { Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { badCursor, own } from '#server';
import type { Database } from '#store';
import { type Handler, query } from '../../guild/handlers.js';
import { type ReadContext, requireLiving } from '../../guild/read-context.js';
import type { Releases } from '../../releases/releases.js';
import { debtSource, kernelSources, type Sources } from './sources.js';

/** By source, the key of the last entry that was listed. So no entry is lost or repeated, whatever the times are. */
type Cursor = Record<string, unknown>;

function readCursor(text: string): Cursor {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(Buffer.from(text, 'base64url').toString()));
  } catch {
    throw badCursor();
  }
}

async function mergedPage(guild: ReadContext, sources: Sources, cursor: Cursor, limit: number) {
  const queues = await Promise.all(
    Object.entries(sources).map(async ([kind, read]) => ({
      kind,
      rows: await read(guild, own(cursor, kind), limit + 1),
    })),
  );
  const timeOf = ({ rows }: (typeof queues)[number]) => +(rows[0]?.[1].at ?? -Infinity);
  const items = [];
  while (items.length < limit) {
    const { kind, rows } = queues.reduce((newest, queue) => (timeOf(queue) > timeOf(newest) ? queue : newest));
    if (rows.length === 0) break;
    const [key, { at, title, note, goods = {}, operator = null, battleId = null, details }] = rows.shift()!;
    cursor[kind] = key;
    const shown = { title, note: note || null, goods, operator, battleId, details: { ...details } };
    items.push({ at: new Date(at).toISOString(), kind, ...shown });
  }
  const hasMore = queues.some(({ rows }) => rows.length > 0);
  return { items, next: hasMore ? Buffer.from(JSON.stringify(cursor)).toString('base64url') : null };
}

export function timeline(database: Database, releases: Releases, ofPlugins: Sources): Handler[] {
  const all = kernelSources(database, releases, ofPlugins);
  const kinds = Object.keys(all);
  const choosable: Sources = { ...all, debts: debtSource(database) };
  return [
    query(admin.listTimeline, async (guild, { kind, cursor, limit }) => {
      requireLiving(guild);
      const only = kind === undefined ? undefined : own(choosable, kind);
      if (kind && !only)
        throw new Problem('invalid_input', `kind: must be one of ${Object.keys(choosable).join(', ')}`);
      const sources = only ? { [kind!]: only } : all;
      return { ...(await mergedPage(guild, sources, cursor ? readCursor(cursor) : {}, limit)), kinds };
    }),

    query(admin.listContentNames, (guild) => {
      requireLiving(guild);
      const { pack } = guild.release;
      const namesOf = (kind: string) =>
        entriesIn(pack, kind).flatMap(({ id, name }: { id: string; name?: string }) => (name ? { id, name } : []));
      return { kinds: Object.fromEntries(kindsIn(pack).map((kind) => [kind, namesOf(kind)])) };
    }),
  ];
}
