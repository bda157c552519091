import { defineContract, identityView, tokens, z } from '#contract';

const input = z.strictObject({
  ticket: z
    .string()
    .max(5120)
    .regex(/^(?:[\da-fA-F]{2})+$/, 'must be the bytes of the ticket in hexadecimal')
    .describe('What `GetAuthTicketForWebApi` gave, in hexadecimal.'),
});

const REFUSALS = ['invalid_credentials', 'forbidden', 'not_configured'] as const;

export const steamContract = defineContract({
  name: 'steam',
  operations: {
    signIn: {
      summary: 'Sign in with a Steam ticket',
      description: 'The first call for a Steam account makes the guild.',
      method: 'POST',
      path: '/v1/auth/steam',
      public: true,
      cost: 5,
      input,
      output: tokens,
      problems: [...REFUSALS, 'banned', 'identity_suspended'],
    },
    link: {
      summary: 'Let a Steam account sign in to the guild',
      method: 'POST',
      path: '/v1/guild/account/identities/steam',
      cost: 5,
      input,
      output: identityView,
      problems: [...REFUSALS, 'identity_taken', 'already_there', 'no_room'],
    },
  },
});
