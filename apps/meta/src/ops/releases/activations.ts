import { writer } from '#actors';
import { Problem } from '#protocol';
import { admin } from '#protocol/admin';
import type { Database } from '#store';
import type { Release } from '../../releases/release.js';
import type { Releases } from '../../releases/releases.js';
import { type Handler, informed, read, type Visit } from '../desk.js';
import { grantable } from '../goods.js';
import { findStranded, refuseStranded } from '../../releases/stranded.js';

const PAST_SHOWN = 50;
/** A time further back than this is a slip, such as a wrong year, and must not mean "now". */
const GRACE_MS = 300_000;
const OPERATOR = 'operator:';

interface Activation {
  readonly id: number;
  readonly hash: string;
  readonly at: Date;
  readonly source: string;
}

/** Without a hash, the row is deleted. */
const writeActivation = writer<{ id: number } & Partial<Activation>>({
  columns: { id: 'int', hash: 'text', at: 'timestamptz', source: 'text' },
  sql: (source) => [
    `INSERT INTO activations (id, hash, at, source) SELECT id, hash, at, source FROM ${source} WHERE hash IS NOT NULL`,
    `DELETE FROM activations a USING ${source} r WHERE r.hash IS NULL AND a.id = r.id`,
  ],
});

const view = ({ id, hash, at, source }: Activation) => ({
  id,
  hash,
  at: at.toISOString(),
  by: source.replace(OPERATOR, ''),
});

export function activations(database: Database, releases: Releases): Handler[] {
  const past = (take: number, not?: string) =>
    database.activation.findMany({
      where: { at: { lte: new Date() }, hash: { not } },
      orderBy: [{ at: 'desc' }, { id: 'desc' }],
      take,
    });
  const previous = async () => (await past(1, releases.live.hash))[0]?.hash ?? null;

  async function prepare(hash: string, retire: string[]) {
    const release = await releases.named(hash);
    refuseStranded(await findStranded(database, releases.live.pack, release.pack, retire), 'or name them in "retire"');
    const [{ id }] = await database.$queryRaw<[{ id: number }]>`SELECT nextval('activations_id_seq')::int AS id`;
    return { id, release };
  }

  function activate(
    input: { at?: string; retire: string[] },
    { now, call }: Visit,
    found: { id: number; release: Release },
  ) {
    const { id, release } = found;
    const wanted = input.at ? Date.parse(input.at) : now;
    if (wanted < now - GRACE_MS)
      throw new Problem('invalid_input', `at: ${input.at} is past. Without it, the release goes live at once.`);
    const at = new Date(Math.max(now, wanted));
    if (+at === now && release.hash === releases.live.hash) throw new Problem('already_there', 'This release is live.');
    const activation = { id, hash: release.hash, at, source: `${OPERATOR}${call.by}` };
    return {
      reply: view(activation),
      writes: [writeActivation(activation)],
      target: release.hash,
      details: { at, replaces: releases.live.hash, retire: input.retire },
      committed: () => +at === now && releases.adopt(release),
    };
  }

  return [
    read(admin.getSchedule, async () => ({
      live: releases.live.hash,
      previous: await previous(),
      scheduled: (
        await database.activation.findMany({ where: { at: { gt: new Date() } }, orderBy: { at: 'asc' } })
      ).map(view),
      past: (await past(PAST_SHOWN)).map(view),
      assets: grantable(releases.live),
    })),

    informed(admin.activateRelease, ({ hash, retire }) => prepare(hash, retire), activate),

    informed(
      admin.rollBack,
      async ({ retire }) => {
        const hash = await previous();
        if (!hash) throw new Problem('not_found', 'No other release has been live.');
        return prepare(hash, retire);
      },
      activate,
    ),

    informed(
      admin.cancelActivation,
      ({ id }) => database.activation.findUnique({ where: { id } }),
      ({ id }, { now }, activation) => {
        if (!activation || +activation.at <= now) throw new Problem('not_found', `No activation ${id} is waiting.`);
        return {
          reply: {},
          writes: [writeActivation({ id })],
          target: activation.hash,
          details: { at: activation.at },
        };
      },
    ),
  ];
}
