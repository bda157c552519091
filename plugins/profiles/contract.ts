import { defineContract, fields, text, timestamp, uuid, z } from '#contract';

const summary = z
  .object({
    guildId: z.uuid(),
    name: z.string(),
    level: z.int().describe('The fact `level`, or 0 in a game without one.'),
    alliance: z.object({ id: z.uuid(), name: z.string() }).nullable(),
    lastSeenAt: timestamp.describe('Up to five minutes behind.'),
  })
  .meta({ id: 'ProfileSummary' });

const unit = z.object({
  vesselId: z.string().optional(),
  relicId: z.string(),
  itemIds: z.array(z.string()),
  x: z.number().optional(),
  y: z.number().optional(),
  power: z.int(),
});

const profile = summary
  .extend({
    foundedAt: timestamp,
    power: z.int().describe('The sum over its units.'),
    team: z
      .object({ guildmasterId: z.string().optional(), artifactIds: z.array(z.string()), units: z.array(unit) })
      .nullable()
      .describe('The units of its lineup that can fight. Null if none can.'),
  })
  .meta({ id: 'Profile' });

export type Profile = z.output<typeof profile>;

export const profilesContract = defineContract({
  name: 'profiles',
  operations: {
    search: {
      summary: 'Find guilds by name or id',
      description: 'In the order of their names. Banned guilds are left out, so a page may be short.',
      method: 'GET',
      path: '/v1/profiles',
      cost: 16,
      input: z.strictObject({
        name: text(1, 64)
          .refine((name) => name.trim() !== '', 'must not be blank')
          .describe("How the name begins, in any letter case. Or a guild's id."),
        after: text(1, 2048).optional().describe('The `next` of the previous page.'),
        limit: z.int().min(1).max(50).default(20),
      }),
      output: z.object({ profiles: z.array(summary), next: z.string().nullable() }),
    },
    get: {
      summary: "Read a guild's public profile",
      method: 'GET',
      path: '/v1/profiles/:guildId',
      cost: 4,
      input: z.strictObject({ guildId: uuid }),
      output: profile,
      problems: ['not_found'],
    },
  },
  settings: z
    .strictObject({
      powerWeights: z
        .record(z.string(), z.number().min(-1e6).max(1e6))
        // As the schema of the keys, the reference would lose its message and its suggestion.
        .superRefine((weights, context) => {
          for (const id of Object.keys(weights)) {
            const issues = fields.ref('attributes').safeParse(id).error?.issues ?? [];
            for (const { message } of issues) context.addIssue({ code: 'custom', message, path: [id] });
          }
        })
        .default({})
        .describe("What one point of each attribute adds to a unit's power. These go over the standard weights."),
    })
    .describe('Public profiles.'),
  facts: { power: { description: "The power of the guild's lineup, as its profile shows it." } },
});
