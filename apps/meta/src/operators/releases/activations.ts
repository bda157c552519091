import { writer } from '#actors';
import { type InputOf, Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { type Database, liveActivation, nextPosition } from '#store';
import type { Releases } from '../../releases/releases.js';
import { findStranded, refuseStranded } from '../../releases/stranded.js';
import { commandWithLookup, type Handler, type OperatorDraft, query } from '../context.js';

const PAST_SHOWN = 50;
/** A time further in the past than this is a mistake, such as a wrong year, and must not mean "now". */
const GRACE_MS = 300_000;
const OPERATOR = 'operator:';

interface Activation {
  readonly id: number;
  readonly hash: string;
  readonly at: Date;
  readonly source: string;
}

type Request = Omit<InputOf<typeof admin.activateRelease>, 'hash'>;

/** A new activation of a release also clears any hold on it. */
const insertActivation = writer<Activation & { position: number | null; retire: string[] }>({
  columns: { id: 'int', hash: 'text', at: 'timestamptz', source: 'text', position: 'int', retire: 'text[]' },
  sql: (source) => [
    `INSERT INTO activations (id, hash, at, source, position, retire)
     SELECT id, hash, at, source, position, retire FROM ${source}`,
    `DELETE FROM activations a USING ${source} r WHERE a.hash = r.hash AND a.held_because IS NOT NULL`,
  ],
});

const deleteActivation = writer<{ id: number }>({
  columns: { id: 'int' },
  sql: (source) => `DELETE FROM activations a USING ${source} r WHERE a.id = r.id`,
});

const view = ({ id, hash, at, source }: Activation) => ({
  id,
  hash,
  at: at.toISOString(),
  by: source.replace(OPERATOR, ''),
});

function requireExpected(expected: string | undefined, actual: string, role: string): void {
  if (expected === undefined || actual.startsWith(expected)) return;
  const [is, was] = [actual.slice(0, 8), expected.slice(0, 8)];
  throw new Problem('version_mismatch', `${role} is now ${is}, not ${was}. Nothing was changed.`);
}

export function activations(database: Database, releases: Releases): Handler[] {
  const past = (take: number, not?: string) =>
    database.activation.findMany({
      where: { position: { not: null }, hash: { not } },
      orderBy: { position: 'desc' },
      take,
    });
  const before = async (hash: string) => (await past(1, hash))[0]?.hash ?? null;

  /** Asks the database what is live, since this process may follow it a second late. */
  async function prepare({ replaces, retire }: Request, choose: (live: string) => Promise<string> | string) {
    const live = (await liveActivation(database))!;
    requireExpected(replaces, live.hash, 'The live release');
    const release = (await releases.named(await choose(live.hash))).requireMechanics();
    const { pack } = await releases.load(live.hash);
    refuseStranded(await findStranded(releases, pack, release.pack, retire), 'or name them in "retire"');
    const [{ id }] = await database.query<[{ id: number }]>`SELECT nextval('activations_id_seq')::int AS id`;
    return { id, release, live };
  }

  function activate(draft: OperatorDraft, input: Request, { id, release, live }: Awaited<ReturnType<typeof prepare>>) {
    const { now, call } = draft;
    const { retire } = input;
    const wanted = input.at ? Date.parse(input.at) : now;
    if (wanted < now - GRACE_MS)
      throw new Problem('invalid_input', `at: ${input.at} is past. Without it, the release goes live at once.`);
    const atOnce = wanted <= now;
    if (atOnce && release.hash === live.hash) throw new Problem('already_there', 'This release is live.');
    const activation = { id, hash: release.hash, at: new Date(Math.max(now, wanted)), source: `${OPERATOR}${call.by}` };
    // If another release takes this position first, the commit fails and the lookup runs again.
    draft.writes.push(insertActivation({ ...activation, retire, position: atOnce ? nextPosition(live) : null }));
    draft.audit({ target: release.hash, details: { at: activation.at, replaces: live.hash, retire } });
    if (atOnce) draft.afterCommit(() => releases.adopt(release));
    return view(activation);
  }

  return [
    query(admin.getSchedule, async () => {
      const waiting = await database.activation.findMany({ where: { position: null }, orderBy: { at: 'asc' } });
      const history = await past(PAST_SHOWN);
      const live = await releases.load(history[0]!.hash);
      return {
        live: live.hash,
        previous: await before(live.hash),
        scheduled: waiting.filter(({ heldBecause }) => heldBecause === null).map(view),
        held: waiting.flatMap((one) => (one.heldBecause === null ? [] : [{ ...view(one), because: one.heldBecause }])),
        past: history.map(view),
        assets: Array.from(live.goods, ([id, name]) => ({ id, name })),
      };
    }),

    commandWithLookup(admin.activateRelease, (_, input) => prepare(input, () => input.hash), activate),

    commandWithLookup(
      admin.rollBack,
      (_, input) =>
        prepare(input, async (live) => {
          const hash = await before(live);
          if (!hash) throw new Problem('not_found', 'No other release has been live.');
          requireExpected(input.restores, hash, 'The release before the live one');
          return hash;
        }),
      activate,
    ),

    commandWithLookup(
      admin.cancelActivation,
      (_, { id }) => database.activation.findFirst({ where: { id, position: null } }),
      (draft, { id }, activation) => {
        // One that is due and not held may be going live at this moment.
        if (!activation || (activation.heldBecause === null && +activation.at <= draft.now))
          throw new Problem('not_found', `No activation ${id} is waiting.`);
        draft.writes.push(deleteActivation({ id }));
        draft.audit({ target: activation.hash, details: { at: activation.at } });
        return {};
      },
    ),
  ];
}
