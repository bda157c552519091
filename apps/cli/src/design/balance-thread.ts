import { workerData } from 'piscina';
import type { Pack, PackFormat } from '#content';
import { type CompiledPack, compilePack, sweep, type SweepPart } from '#lab';

let compiled: CompiledPack | undefined;

export default (part: SweepPart, format?: PackFormat) =>
  sweep((compiled ??= compilePack((workerData as { pack: Pack }).pack, format?.mechanics)), part);
