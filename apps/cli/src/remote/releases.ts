import { readFile } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ContentError, type ContentProblem, findPackFiles, PACK_FORMAT, readPack } from '#content';
import type { Ask } from '#client/operator';
import type { OutputOf } from '#protocol';
import { admin, describeStranded, type RefightReport } from '#protocol/admin';
import { withProgress } from '../progress.js';
import { table } from '../table.js';
import { printWarnings } from '../warnings.js';

const POLL_MS = 300;

const short = (hash: string) => hash.slice(0, 8);

export async function upload(ask: Ask, directory: string, note: string | undefined, format = PACK_FORMAT) {
  await readPack(directory, format);
  const files = [];
  const unread: ContentProblem[] = [];
  for (const { file } of await findPackFiles(directory, [], unread, format.kinds)) {
    files.push({ path: relative(directory, file).replaceAll(sep, '/'), base64: await readFile(file, 'base64') });
  }
  const { hash, problems, ...checked } = await ask(admin.uploadRelease, { files, note });
  const warnings = [...unread, ...checked.warnings];
  printWarnings(warnings);
  if (hash === null) throw new ContentError(problems);
  return { hash, warnings };
}

export async function list(ask: Ask) {
  const [{ items }, { live, scheduled, held }] = await Promise.all([
    ask(admin.listReleases, {}),
    ask(admin.getSchedule, {}),
  ]);
  return { live, releases: items, scheduled, held };
}

export function describeList({ releases, scheduled, held }: Awaited<ReturnType<typeof list>>): string {
  const rows = releases.map(({ hash, createdAt, live, note }) => {
    const plans = scheduled.filter((plan) => plan.hash === hash).map(({ id, at }) => `at ${at} (activation ${id})`);
    return [short(hash), createdAt, [...(live ? ['live'] : []), ...plans].join(', '), note.replace(/\p{Cc}/gu, ' ')];
  });
  const holds = held.map(
    ({ id, hash, at, because }) =>
      `\nHELD: ${short(hash)} did not go live at ${at}. ${because}\n` +
      `Activate it again, or drop it with "guildhall release cancel ${id}".`,
  );
  return [table([['Release', 'Uploaded', 'State', 'Note'], ...rows]), ...holds].join('\n');
}

export function describeDiff({ against, entries, stranded }: OutputOf<typeof admin.diffRelease>): string {
  const shown = (value: unknown) => JSON.stringify(value) ?? '(none)';
  return [
    entries.length > 0 ? `Against the live release, ${short(against)}:` : 'This is the live release.',
    ...entries.flatMap(({ kind, id, status, changes }) => [
      `${status.padEnd(8)} ${kind}/${id}`,
      ...changes.map(({ path, before, after }) => `           ${path}: ${shown(before)} -> ${shown(after)}`),
    ]),
    ...stranded.map((one) => `It would strand ${describeStranded(one)}.`),
  ].join('\n');
}

export const describeActivation = ({ hash, at, id }: OutputOf<typeof admin.rollBack>) =>
  `${short(hash)} is live from ${at} (activation ${id}).`;

export async function refight(ask: Ask, hash: string, battles: number): Promise<RefightReport> {
  const { id, battles: total } = await ask(admin.startRefight, { hash, battles });
  return withProgress(total, async (bar) => {
    for (; ; await sleep(POLL_MS)) {
      const { fought, failure, refight: report } = await ask(admin.getRun, { id });
      if (failure) throw new Error(`The re-fight failed: ${failure}`);
      bar.update(fought);
      if (report) return report;
    }
  });
}

const UNFOUGHT = { failed: 'end in an error', skipped: 'cannot be fought' };

export function describeRefight({ battles, flipped, relics, newRelics, encounters, ...report }: RefightReport): string {
  const percent = (share: number) => Math.round(share * 1000) / 10;
  const section = (title: string, rows: RefightReport['relics']) =>
    table([
      [title, 'Battles', 'Wins % now', 'After', 'Change'],
      ...rows.map(({ id, battles, before, after }) => [
        id,
        battles,
        percent(before),
        percent(after),
        percent(after - before),
      ]),
    ]);
  return [
    ...report.unfought.map(({ status, battles, cause }) => `${battles} battles ${UNFOUGHT[status]}: ${cause}`),
    `${flipped} of ${battles} outcomes flip.`,
    `A battle lasts ${report.secondsBefore.toFixed(1)} s now, and ${report.secondsAfter.toFixed(1)} s after.`,
    `\n${section('Relic', relics)}\n\n${section('Encounter', encounters)}`,
    ...(newRelics.length > 0 ? [`\n${section('Newly fielded', newRelics)}`] : []),
  ].join('\n');
}
