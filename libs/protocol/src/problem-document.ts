import { z } from 'zod';
import type { ProblemCode, ProblemDocument } from './problem.js';

export const problemDocument = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: (z.string() as z.ZodType<ProblemCode>).describe('Stable; branch on this. Each operation lists its own.'),
    detail: z.string().describe('The cause, for people.'),
    check: z.string().optional().describe('On `illegal_command`, the check that failed.'),
    retryAfterSeconds: z.int().optional().describe('On 429 and 503; also sent as `Retry-After`.'),
    reason: z.string().optional().describe('On `banned`: what the operator gave as the reason.'),
    until: z.iso
      .datetime()
      .nullable()
      .optional()
      .describe('On `banned`, `muted` and some `locked`: when it ends. Null for never.'),
  })
  .meta({ id: 'Problem', description: 'An RFC 9457 problem document.' }) satisfies z.ZodType<ProblemDocument>;
