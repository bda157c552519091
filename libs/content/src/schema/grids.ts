import { z } from 'zod';
import { identity, magic, ref, refs } from './values.js';

const MAX_GRID_SIDE = 64;
const BUILT_IN_MARKS = '#.ab';

const mark = z.strictObject({
  objectId: ref('relics').optional().describe('A relic with "object", such as a door or a barrel.'),
  surfaceIds: refs('surfaces').describe('A surface, a cloud, or one of each.'),
  magic: magic.describe('Whether these surfaces are blessed or cursed.'),
});

export const grid = z
  .strictObject({
    ...identity,
    rows: z
      .array(
        z
          .string()
          .min(2)
          .max(MAX_GRID_SIDE)
          .regex(/^[!-~]*$/, 'must hold only ASCII marks, and no spaces'),
      )
      .min(1)
      .max(MAX_GRID_SIDE)
      .describe('A mark for each cell: `#` is a wall, `.` is floor, and `a` and `b` are where the teams start.'),
    legend: z.record(z.string(), mark).default({}).describe('What each other character in `rows` puts on its cell.'),
  })
  .superRefine(({ rows, legend }, context) => {
    const fault = (path: (string | number)[], message: string) => context.addIssue({ code: 'custom', path, message });
    for (const key of Object.keys(legend)) {
      if (key.length !== 1 || BUILT_IN_MARKS.includes(key)) {
        fault(['legend', key], 'A mark is one character other than "#", ".", "a" and "b".');
      }
    }
    rows.forEach((row, y) => {
      const width = rows[0]!.length;
      if (row.length !== width) fault(['rows', y], `This row has ${row.length} cells, and the first has ${width}.`);
      const stray = row.split('').find((cell) => !BUILT_IN_MARKS.includes(cell) && !Object.hasOwn(legend, cell));
      if (stray) fault(['rows', y], `The mark "${stray}" is not in the "legend".`);
    });
    for (const team of ['a', 'b']) {
      if (!rows.some((row) => row.includes(team))) fault(['rows'], `No cell is marked "${team}" for team ${team}.`);
    }
  });

export type Grid = z.output<typeof grid>;
