import { z } from 'zod';
import { battle } from './teams.js';
import { ref } from './values.js';

const [team] = battle.shape.teams.def.items;

/** A battle as a designer writes it, who may name an encounter in place of team b. */
export const battleFile = battle
  .extend({
    teams: z
      .array(team)
      .max(2, 'A battle has two teams at most.')
      .default([])
      .describe(
        "Teams a and b. Each places its units from its own side of the arena. With an encounter, give only team a, which by default is a new guild's lineup.",
      ),
    encounterId: ref('encounters').optional().describe('The encounter that is team b, on its own grid if it has one.'),
  })
  .superRefine(({ teams, encounterId }, context) => {
    const fault = (path: (string | number)[], message: string) => context.addIssue({ code: 'custom', path, message });
    if (encounterId === undefined && teams.length < 2)
      fault(['teams'], 'A battle needs two "teams", or an "encounterId".');
    if (encounterId !== undefined && teams.length === 2)
      fault(['teams', 1], 'The encounter is team b. Take out this team, or the "encounterId".');
  });

export type BattleFile = z.output<typeof battleFile>;
