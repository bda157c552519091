import { compileRules, freezeInput, runBattle } from '#sim';

/** Runs in Node, and bundled in QuickJS. Text goes in and out, so neither engine sees the other's objects. */
export function fightAll(json: string): string {
  const packs = JSON.parse(json).map(({ pack, battles }) => {
    const rules = compileRules(pack);
    return battles.map(({ name, seed, ...battle }) => {
      const { winner, ticks, hash } = runBattle(rules, freezeInput(rules, battle), seed);
      return `${name}, seed ${seed}: ${winner} ${ticks} ${hash}`;
    });
  });
  return `${packs.flat().join('\n')}\n`;
}
