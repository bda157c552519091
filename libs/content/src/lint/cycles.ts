import type { LintPass } from './pass.js';

/** There may be as many cycles as entries, each as long, so naming them in full would take quadratic space. */
const MOST_NAMED = 10;

/** Finds, for each cycle, the first ids on it. Iterative, since a chain may be as long as a pack. */
export function findCycles(edges: ReadonlyMap<string, readonly string[]>): string[][] {
  const cycles: string[][] = [];
  const finished = new Set<string>();
  for (const start of edges.keys()) {
    const trail = [{ id: start, next: 0 }];
    const places = new Map([[start, 0]]);
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const id = finished.has(top.id) ? undefined : edges.get(top.id)?.[top.next++];
      if (id === undefined) {
        finished.add(top.id);
        places.delete(top.id);
        trail.pop();
      } else if (places.has(id)) {
        const from = places.get(id)!;
        cycles.push(
          trail.slice(from, from + MOST_NAMED + 1).map((step, place) => (place < MOST_NAMED ? step.id : '…')),
        );
      } else {
        places.set(id, trail.push({ id, next: 0 }) - 1);
      }
    }
  }
  return cycles;
}

export const spell = (cycle: string[]) => [...cycle, cycle[0]].join(' → ');

export const stageCycles: LintPass = (pack, report) => {
  for (const cycle of findCycles(new Map(pack.stages.map((stage) => [stage.id, stage.depends_on])))) {
    report('stages', cycle[0]!, ['depends_on'], `These stages depend on each other in a cycle: ${spell(cycle)}.`);
  }
};

/** Effects that always apply each other as they land would never let a tick end. */
export const effectCycles: LintPass = (pack, report) => {
  const edges = pack.effects.map(({ id, components, stacking }): [string, string[]] => {
    const onApply = components.flatMap((part) => (part.type === 'on_apply' && stacking !== 'none' ? part.actions : []));
    return [id, onApply.flatMap((act) => (act.type === 'apply_effect' && act.when === undefined ? act.effectId : []))];
  });
  for (const cycle of findCycles(new Map(edges))) {
    report('effects', cycle[0]!, ['components'], `These effects apply each other in a cycle: ${spell(cycle)}.`);
  }
};
