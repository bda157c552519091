// Stored releases: uploading, listing and comparing them.
import { type Router, writer } from '#actors';
import type { OutputOf } from '#protocol';
import { admin } from '#protocol/admin';
import { paged, type Threads } from '#server';
import { type Database, liveActivation } from '#store';
import type { Releases } from '../../releases/releases.js';
import { findStranded } from '../../releases/stranded.js';
import { flow, type Handler, message, query } from '../context.js';
import type { Checked, Upload } from './check-thread.js';
import { diffPacks } from './diff.js';

const STORE = 'admin.releases.store';

interface Stored {
  readonly hash: string;
  readonly pack: string;
  readonly note: string;
}

const insertRelease = writer<Stored>({
  columns: { hash: 'text', pack: 'text', note: 'text' },
  sql: (source) =>
    `INSERT INTO releases (hash, pack, note) SELECT hash, pack, note FROM ${source} ON CONFLICT DO NOTHING`,
});

export function storedReleases(
  database: Database,
  router: Router,
  releases: Releases,
  checker: Threads<Upload, Checked>,
): Handler[] {
  const view = ({ hash, note, createdAt }: Omit<Stored, 'pack'> & { createdAt: Date }) => ({
    hash,
    note,
    createdAt: createdAt.toISOString(),
    live: hash === releases.live.hash,
  });

  return [
    // The check runs outside the actor's turns, and only its result is a command.
    flow(admin.uploadRelease, async ({ call }, { files, note }) => {
      const { warnings, ...checked } = await checker.run(files);
      if ('problems' in checked) return { hash: null, problems: checked.problems, warnings };
      const stored = await router.call<OutputOf<typeof admin.uploadRelease>>(
        { ...call, op: STORE, input: { ...checked, note } },
        true,
      );
      return { ...stored, warnings };
    }),

    message(STORE, (draft, stored: Stored) => {
      draft.writes.push(insertRelease(stored));
      draft.audit({ op: admin.uploadRelease.name, reason: stored.note, target: stored.hash });
      return { hash: stored.hash, problems: [] };
    }),

    query(admin.listReleases, async (_, { cursor, limit }) => {
      const rows = await database.release.findMany({
        omit: { pack: true },
        orderBy: [{ createdAt: 'desc' }, { hash: 'desc' }],
        take: limit + 1,
        ...(cursor && { cursor: { hash: cursor }, skip: 1 }),
      });
      const [page, next] = paged(rows, limit, ({ hash }) => hash);
      return { items: page.map(view), next };
    }),

    query(admin.diffRelease, async (_, input) => {
      const { hash, pack } = await releases.named(input.hash);
      const live = await releases.load((await liveActivation(database))!.hash);
      return {
        ...view(await database.release.findUniqueOrThrow({ where: { hash }, omit: { pack: true } })),
        against: live.hash,
        entries: diffPacks(live.pack, pack, releases.game.packFormat.kinds),
        stranded: await findStranded(releases, live.pack, pack),
      };
    }),
  ];
}
