import { defineContract, nothing, operation, z } from '#contract';

const listCampaigns = operation({
  name: 'guild.campaigns',
  summary: "Show the guild's progress in each campaign",
  method: 'GET',
  path: '/v1/guild/campaigns',
  bootstrap: true,
  input: nothing,
  output: z.object({
    campaigns: z.array(
      z.object({
        id: z.string(),
        encounters: z.array(z.object({ id: z.string(), status: z.enum(['cleared', 'open', 'locked']) })),
      }),
    ),
  }),
});

export const campaignsContract = defineContract({ name: 'campaigns', operations: { listCampaigns } });
