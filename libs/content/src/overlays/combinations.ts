// Overlays that are each sound may still be unsound together. There are too many combinations to build them all.
import type { LintProblem, Pack } from '../kinds.js';
import type { Overlay } from '../schema/overlays.js';
import { canRunTogether, coverPairs } from './exclusion.js';
import type { Layers } from './layers.js';
import { findConflict, pathInPatch } from './merge.js';
import { faultIn, type WrittenOverlay } from './written.js';

type Group = readonly WrittenOverlay[];

const ADVICE = 'Give them calendars that never meet, or conditions that exclude each other.';

const removes = ({ patch }: WrittenOverlay) => /"remove":true|:null/.test(JSON.stringify(patch));

/** Asks about each pair once. */
function memoPairs(ask: (a: WrittenOverlay, b: WrittenOverlay) => boolean): typeof ask {
  const answers = new Map<string, boolean>();
  return (a, b) => {
    const key = a.index < b.index ? `${a.index} ${b.index}` : `${b.index} ${a.index}`;
    if (!answers.has(key)) answers.set(key, ask(a, b));
    return answers.get(key)!;
  };
}

export function checkCombinations(
  layers: Layers,
  pack: Pack,
  overlays: Group,
  checked: (overlay: WrittenOverlay) => Overlay,
): LintProblem[] {
  const problems: LintProblem[] = [];
  const canMeet = memoPairs((a, b) => canRunTogether(checked(a), checked(b)));
  const merges = memoPairs((a, b) => {
    const conflict = findConflict(pack, checked(a).patch, checked(b).patch);
    if (conflict && canMeet(a, b)) {
      const message = `The overlay "${a.id}" sets ${conflict.join('.')} differently, and a guild can have both. ${ADVICE}`;
      problems.push(faultIn(b, pathInPatch(b.patch, conflict), message));
    }
    return !conflict;
  });
  overlays.forEach((a, place) => overlays.slice(place + 1).forEach((b) => merges(a, b)));
  if (problems.length > 0) return problems;

  const findings = (group: Group) => layers.with(group).problems;
  const fails = (group: Group) => group.length > 1 && findings(group).length > 0;
  // What one overlay adds can make up for what two others take away, so those that remove are also tried by themselves.
  const removers = overlays.filter(removes);
  for (const some of removers.length < overlays.length ? [overlays, removers] : [overlays]) {
    // Comparing calendars is slow, so it waits until overlays fail together.
    if (!coverPairs(some, merges).some(fails)) continue;
    const failing = coverPairs(some, (a, b) => merges(a, b) && canMeet(a, b)).find(fails);
    if (!failing) continue;
    const culprits = failing.reduce((group, one) => {
      const fewer = group.filter((other) => other !== one);
      return fails(fewer) ? fewer : group;
    }, failing);
    const names = culprits.map(({ id }) => `"${id}"`).join(' and ');
    return findings(culprits).map((one) => ({
      ...one,
      message: `${one.message.replace(/(?<![.?])$/, '.')} This happens when a guild has the overlays ${names}. ${ADVICE}`,
    }));
  }
  return [];
}
