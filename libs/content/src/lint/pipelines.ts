import { visitPack, type LintPass } from './pass.js';

/** A stage runs once, after all that it depends on. No pipeline can satisfy a cycle. */
export const stageOrder: LintPass = (pack, report) => {
  const stages = new Map(pack.stages.map((stage) => [stage.id, stage]));
  for (const pipeline of pack.pipelines) {
    const earlier = new Set<string>();
    pipeline.stages.forEach((id, place) => {
      const fault = (message: string) => report('pipelines', pipeline.id, ['stages', place], message);
      if (earlier.has(id)) fault(`The stage "${id}" is listed twice.`);
      for (const needed of stages.get(id)?.depends_on ?? []) {
        if (!earlier.has(needed)) fault(`The stage "${id}" depends on "${needed}", which must come before it.`);
      }
      earlier.add(id);
    });
  }
};

/** A stage that a pipeline lacks reads as 0 on purpose; one that it runs later does so only by mistake. */
export const earlyReads: LintPass = (pack, report, known) => {
  const reads = new Map(
    pack.stages.map((stage) => [stage.id, 'formula' in stage ? known.reads('channel', String(stage.formula)) : []]),
  );
  for (const { id: pipelineId, stages } of pack.pipelines) {
    const places = new Map(stages.map((id, place) => [id, place]));
    stages.forEach((id, place) => {
      for (const name of reads.get(id) ?? []) {
        if (name === 'damage' || (places.get(name) ?? -1) < place) continue;
        report('pipelines', pipelineId, ['stages', place], `The stage "${id}" reads "${name}" before it has run.`);
      }
    });
  }
};

function impliedPipeline(object: Record<string, unknown>): unknown {
  if (object.pipeline !== undefined) return undefined;
  if (object.type === 'damage' && !object.raw) return 'spell';
  if (object.type === 'damage_over_time') return 'dot';
  return 'whileMoving' in object && object.kind !== 'none' ? object.kind : undefined;
}

/** Damage that names no pipeline needs the default one to exist. */
export const defaultPipelines: LintPass = (pack, report, known) =>
  visitPack(pack, report, (object, fault) => {
    const id = impliedPipeline(object);
    if (typeof id !== 'string' || known.ids('pipelines').has(id)) return;
    fault([], `This damage needs the pipeline "${id}". Define it, or name another.`);
  });
