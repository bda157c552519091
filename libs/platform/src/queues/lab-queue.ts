import { JobQueue } from './job-queue.js';
import type { Settings } from '../settings.js';

/** A job names one part of a run of the lab. Its row holds the rest. */
export class LabQueue extends JobQueue<{ runId: string; number: number }> {
  constructor(settings: Settings, prefix: string) {
    super('lab', settings, prefix);
  }
}
