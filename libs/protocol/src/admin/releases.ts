import { z } from 'zod';
import { LIMITS } from '../limits.js';
import { operation } from '../operation.js';
import { done, nothing, text, timestamp } from '../values.js';
import { listing, listOf, moment, optionalReason, releaseHash, stranded } from './values.js';

const release = z
  .object({ hash: z.string(), note: z.string(), createdAt: timestamp, live: z.boolean() })
  .meta({ id: 'Release' });

const activation = z
  .object({ id: z.int(), hash: z.string(), at: timestamp, by: z.string() })
  .meta({ id: 'Activation' });

export const listReleases = operation({
  name: 'admin.releases.list',
  summary: 'List stored releases, newest first',
  method: 'GET',
  path: '/v1/admin/releases',
  role: 'viewer',
  input: z.strictObject(listing(releaseHash)),
  output: listOf(release),
});

export const getSchedule = operation({
  name: 'admin.releases.schedule',
  summary: 'Show what is live, what is scheduled and what was live before',
  method: 'GET',
  path: '/v1/admin/activations',
  role: 'viewer',
  input: nothing,
  output: z.object({
    live: z.string(),
    previous: z.string().nullable().describe('What a rollback would bring back.'),
    scheduled: z.array(activation),
    held: z
      .array(activation.extend({ because: z.string() }))
      .describe('Those that did not go live at their time. Each waits until it is cancelled or activated again.'),
    past: z.array(activation).describe('The latest 50.'),
    assets: z.array(z.object({ id: z.string(), name: z.string() })).describe('What can be granted now.'),
  }),
});

const segment = /^[^/\\:]{1,255}$/;
const filePath = text(1, 1024).refine(
  (path) => path.split('/').every((part) => segment.test(part) && part !== '.' && part !== '..'),
  'must lead from the top of the pack to a file, with "/" between folders',
);

const findings = z.array(
  z.object({
    file: z.string(),
    line: z.int(),
    column: z.int(),
    isWholeFile: z.boolean().optional().describe('It concerns the file or folder, and no line of it.'),
    message: z.string(),
  }),
);

export const uploadRelease = operation({
  name: 'admin.releases.upload',
  summary: 'Check a pack, run its scenarios, and store it as a release if it has no problems',
  description: 'It does not go live. The same pack always gets the same hash.',
  method: 'POST',
  path: '/v1/admin/releases',
  role: 'designer',
  bodyBytes: LIMITS.uploadBytes,
  input: z.strictObject({
    files: z
      .array(z.strictObject({ path: filePath, base64: z.base64() }))
      .min(1)
      .max(LIMITS.uploadFiles),
    note: text(0, 500).default(''),
  }),
  output: z.object({
    hash: z.string().nullable().describe('Null if there are problems.'),
    problems: findings.describe('A scenario that fails is among them.'),
    warnings: findings.describe('Probable slips, which do not keep a pack from being stored.'),
  }),
});

const change = z.object({
  path: z.string().describe('With dots between its steps. An item of a list is named by its id, or else by its place.'),
  before: z.unknown().optional(),
  after: z.unknown().optional(),
});

export const diffRelease = operation({
  name: 'admin.releases.diff',
  summary: 'Compare a release with the live one',
  method: 'GET',
  path: '/v1/admin/releases/:hash',
  role: 'viewer',
  input: z.strictObject({ hash: releaseHash }),
  output: release.extend({
    against: z.string(),
    entries: z.array(
      z.object({
        kind: z.string(),
        id: z.string(),
        status: z.enum(['added', 'removed', 'changed']),
        changes: z.array(change),
      }),
    ),
    stranded: z.array(stranded).describe('What players own, and this release neither defines nor retires.'),
  }),
  problems: ['not_found'],
});

const retire = z.array(text(1, 256)).max(10_000).default([]).describe('Assets that it may strand, as in `relic:ID`.');

const replaces = releaseHash
  .optional()
  .describe('The release that you take to be live. If another one is, the request is refused.');

export const activateRelease = operation({
  name: 'admin.releases.activate',
  summary: 'Make a release live, now or at a time',
  description: 'Battles under way keep their release. A scheduled one is checked again at its time, and may be held.',
  method: 'POST',
  path: '/v1/admin/releases/:hash/activate',
  role: 'designer',
  input: z.strictObject({ hash: releaseHash, at: moment.optional(), replaces, retire, reason: optionalReason }),
  output: activation,
  problems: ['not_found', 'would_strand', 'already_there', 'version_mismatch'],
});

export const rollBack = operation({
  name: 'admin.releases.rollBack',
  summary: 'Bring back the release that was live before this one',
  method: 'POST',
  path: '/v1/admin/releases/rollback',
  role: 'designer',
  input: z.strictObject({
    replaces,
    restores: releaseHash
      .optional()
      .describe('The release that you expect back. If it would be another one, the request is refused.'),
    retire,
    reason: optionalReason,
  }),
  output: activation,
  problems: ['not_found', 'would_strand', 'version_mismatch'],
});

export const cancelActivation = operation({
  name: 'admin.releases.cancel',
  summary: 'Cancel an activation that is scheduled or held',
  method: 'DELETE',
  path: '/v1/admin/activations/:id',
  role: 'designer',
  input: z.strictObject({ id: z.int32().positive(), reason: optionalReason }),
  output: done,
  problems: ['not_found'],
});
