import { expect, test } from 'vitest';
import { Dice } from '#bots';
import { differenceOf, meanOf, shareOf, sizeFromSample } from '#protocol/statistics';

const rounded = ({ low, high }) => [low, high].map((end) => Number(end.toFixed(4)));

test('intervals equal the worked examples of Newcombe (1998)', () => {
  expect(rounded(shareOf(81, 263))).toEqual([0.2553, 0.3662]);
  expect(rounded(shareOf(0, 20))).toEqual([0, 0.1611]);
  expect(rounded(differenceOf(shareOf(56, 70), shareOf(48, 80)))).toEqual([0.0524, 0.3339]);
});

test('the mean of 1 to 5 has a standard error of the root of a half', () => {
  expect(meanOf(5, 15, 55).high).toBeCloseTo(3 + 1.96 * Math.SQRT1_2, 3);
});

test("about 95 in 100 samples give an interval that holds a group's size", () => {
  const dice = new Dice('sizes');
  const covered = Array.from({ length: 1000 }, () => {
    const { low, high } = sizeFromSample(Array.from({ length: 500 }).filter(() => dice.chance(0.1)).length, 0.1);
    return low <= 500 && 500 <= high;
  });
  expect(covered.filter(Boolean).length).toSatisfy((count) => count > 930 && count < 975);
});
