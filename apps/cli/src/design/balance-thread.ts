import { workerData } from 'piscina';
import type { Pack, PackFormat } from '#content';
import { type Edition, editionOf, sweep, type SweepPart } from '#lab';

let edition: Edition | undefined;

export default (part: SweepPart, format?: PackFormat) =>
  sweep((edition ??= editionOf((workerData as { pack: Pack }).pack, format?.mechanics)), part);
