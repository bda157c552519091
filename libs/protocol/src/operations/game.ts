import { z } from 'zod';
import { operation } from '../operation.js';
import { nothing, timestamp } from '../values.js';
import { guildView } from '../views.js';
import { getRelease } from './content.js';

const serverTime = timestamp.describe('Count down by this clock, since that of a device may be wrong.');

export const getTime = operation({
  name: 'game.time',
  summary: "Read the server's time",
  method: 'GET',
  path: '/v1/time',
  input: nothing,
  output: z.object({ serverTime }),
});

/** `Game` gives it the parts, and the cost, that the game's plugins add. */
export const bootstrap = operation({
  name: 'game.bootstrap',
  summary: 'Read all that a client needs to start',
  description: 'It costs as much as its parts would.',
  method: 'GET',
  path: '/v1/bootstrap',
  cost: 2,
  input: nothing,
  output: z.object({
    serverTime,
    plugins: z.array(z.string()).describe("The names of the game's plugins."),
    guild: guildView,
    content: getRelease.output,
    parts: z.record(z.string(), z.unknown()).describe('By op, what each gives when it is called without input.'),
    refused: z
      .record(z.string(), z.object({ code: z.string(), detail: z.string() }).meta({ id: 'RefusedPart' }))
      .describe('By op, why a part is missing.'),
  }),
});
