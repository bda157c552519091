import { workerData } from 'piscina';
import type { Pack } from '#content';
import { editionOf, sweep, type SweepPart } from '#lab';

const edition = editionOf(workerData as Pack);

export default (part: SweepPart) => sweep(edition, part);
