import { z } from 'zod';
import { cityLevel, defence, leastSideFor } from './city-levels.js';
import { amounts, goods } from './goods.js';
import { id, ref, share } from './values.js';

const YEAR = 365 * 86_400;
const span = (fallback: number, meaning: string) => z.number().min(0).max(YEAR).default(fallback).describe(meaning);
const count = (fallback: number, most: number, meaning: string) =>
  z.int().min(0).max(most).default(fallback).describe(meaning);
const days = (fallback: number, meaning: string) => z.number().min(2).max(36_500).default(fallback).describe(meaning);
const density = z.number().min(0).max(100).describe('How many of them a world has for each 10,000 open tiles.');

const stronghold = (garrison: number, durability: number, meaning: string) =>
  defence
    .prefault({})
    .transform((stated) => ({ garrison, durability, ...stated }))
    .describe(`${meaning} By default its garrison is ${garrison}, and its durability ${durability}.`);

const node = z.strictObject({
  id: id.describe('Tells clients what to draw.'),
  currency: ref('currencies').describe('What it yields.'),
  amount: z.int().min(1).max(1e9).describe('How much it holds.'),
  perSecond: z.number().min(0.001).describe('The amount that a march gathers in a second.'),
  guardEncounterId: ref('encounters').optional().describe('With a guard, it must be occupied before it is gathered.'),
  density,
});

const monster = z.strictObject({
  id: id.describe('Tells clients what to draw.'),
  encounterId: ref('encounters').describe('Its team.'),
  loot: goods.describe('What the victor carries home.'),
  density,
});

export const worldSettings = z
  .strictObject({
    side: z
      .int()
      .min(64)
      .max(1500)
      .default(500)
      .describe('The width and height of the world that the first start makes.'),
    secondsPerTile: z.number().min(0.001).max(3600).default(2).describe('How long a march takes to cross one tile.'),
    marchesPerGuild: count(3, 100, 'How many marches a guild may have out.'),
    loadPerVessel: count(250, 1e9, 'What each standing vessel can carry.'),
    recruitSeconds: span(300, 'The time to heal a vessel from nothing to full health.'),
    occupySeconds: span(30, 'How long a node is held before it changes hands.'),
    respawnSeconds: span(600, 'How long an emptied node or a slain monster takes to come back.'),
    garrisonRange: count(1, 4, 'The greatest range of a garrison. A tower adds one.'),
    fightsPerTick: z.int().min(1).max(100).default(5).describe('How many fights one tile starts in a tick.'),
    shieldSeconds: span(86_400, "How long a new guild's home cannot be attacked."),
    raidShieldSeconds: span(3600, 'How long a home cannot be attacked after it has been plundered.'),
    plunderShare: share.default(0.2).describe('The share of each unprotected currency that plunder takes.'),
    protectedAmount: count(500, 1e15, 'How much of each currency cannot be plundered.'),
    absentDays: days(30, "After how many days of its player's absence a home is removed."),
    newcomerAbsentDays: days(4, 'Replaces `absentDays` for a player who never came back after the first day.'),
    moveCost: amounts.default({}).describe('What it costs to move a home.'),
    movePauseSeconds: span(86_400, 'The wait after a move before the next.'),
    towersPerGuild: count(2, 100, 'How many towers a guild may build.'),
    postsPerAlliance: count(3, 100, 'How many posts an alliance may build.'),
    campsPerAlliance: count(2, 100, 'How many built camps an alliance may have.'),
    campBuildSeconds: span(300, 'The time to build a captured camp.'),
    noticeSeconds: span(600, 'The least time from a declaration to its siege.'),
    longestNoticeSeconds: span(172_800, 'The most time from a declaration to its siege.'),
    siegeSeconds: span(3600, 'How long a siege may last before it fails.'),
    siegeCooldownSeconds: span(3600, 'The wait after a failed siege before that alliance may declare again.'),
    deployBatch: z.int().min(1).max(100).default(5).describe('How many rallied marches set out in a tick.'),
    formUpSeconds: span(10, 'The pause between deployment and the assault.'),
    garrisonPauseSeconds: span(2, 'The pause after beating a team of the garrison.'),
    guardPauseSeconds: span(180, 'The wait before each fight with the durability guard.'),
    recoverySeconds: span(1800, 'When garrison and durability are restored, counted from the first loss.'),
    demolitionAttributeId: ref('attributes')
      .optional()
      .describe("The attribute that gives a unit's damage to durability. Without one, each unit deals 10."),
    captureReward: goods.default({}).describe("Paid to each guild that had a part in a city's first capture."),
    city: stronghold(20, 2000, 'A city.'),
    cityLevels: z
      .array(cityLevel)
      .max(20)
      .default([])
      .describe('The levels of city, from 1 up. What a level leaves out comes from `city` and `captureReward`.'),
    pass: stronghold(5, 400, 'A pass.'),
    dock: stronghold(3, 300, 'A dock.'),
    camp: stronghold(1, 40, 'A siege camp.'),
    builtCamp: defence.prefault({}).describe('A camp once it is built. What it leaves out comes from `camp`.'),
    post: stronghold(0, 400, "An alliance's post."),
    tower: stronghold(0, 120, "A guild's tower."),
    home: stronghold(0, 200, "A guild's home city."),
    nodes: z.array(node).max(32).default([]).describe('The kinds of resource node.'),
    monsters: z.array(monster).max(32).default([]).describe('The kinds of monster.'),
  })
  .superRefine(({ side, cityLevels: [lowest] }, context) => {
    if (!lowest || side >= leastSideFor(lowest.plan)) return;
    const message = `A city of level 1 needs a world whose "side" is ${leastSideFor(lowest.plan)} or more.`;
    context.addIssue({ code: 'custom', path: ['cityLevels', 0, 'plan', 'camps'], message });
  });

export type WorldSettings = z.output<typeof worldSettings>;
