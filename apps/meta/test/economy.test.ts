// The rules alone, on a clock that the test sets.
import fc from 'fast-check';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { STARTER_PACK } from '#content';
import { drawDistinct, drawOne } from '#server';
import { GuildDraft } from '../src/guild/draft.js';
import { found } from '../src/guild/founding.js';
import { UNFOUNDED } from '../src/guild/state.js';
import { teamOf } from '../src/guild/team.js';
import { guildView } from '../src/guild/view.js';
import { Release } from '../src/releases/release.js';
import { award } from '../src/rewards/prizes.js';
import { readPack } from '../../../test/support/packs.js';

const { hash, pack } = await readPack(STARTER_PACK);
const DAY_MS = 86_400_000;
const noPlugins = { listenersOf: () => undefined, reservations: () => [], unitBonuses: () => [] };

function newGuild() {
  let state = { document: UNFOUNDED, sessions: new Map(), saves: new Map(), pending: new Map() };
  const at = (now, rule, release = starter) => {
    const draft = new GuildDraft(state, { id: 'guild', now }, release, noPlugins);
    const reply = rule(draft);
    state = draft.state;
    return reply;
  };
  at(0, found);
  return at;
}

const starter = new Release(hash, pack);

test('energy equals a second-by-second count, however it is spent and given', () => {
  const { everySeconds, cap } = pack.currencies.find(({ id }) => id === 'energy').refill;
  const steps = fc.array(fc.tuple(fc.nat(3000), fc.integer({ min: -50, max: 20 })), { maxLength: 20 });
  const property = fc.property(steps, (moves) => {
    const at = newGuild();
    let [energy, saved, now] = [cap, 0, 0];
    for (const [seconds, change] of moves) {
      for (let second = 0; second < seconds; second++) {
        if (energy < cap && ++saved === everySeconds) [energy, saved] = [energy + 1, 0];
      }
      now += seconds * 1000;
      const post = () => at(now, (draft) => draft.post({ energy: change }, { reason: 'test' }));
      if (energy + change < 0) expect(post).toThrow('This takes');
      else [energy] = [energy + change, post()];
      if (energy >= cap) saved = 0;
      expect(at(now, guildView).wallet.energy).toBe(energy);
    }
  });
  fc.assert(property, { seed: 1 });
});

test('energy comes back when a clock that ran a month ahead is corrected', () => {
  const at = newGuild();
  const { everySeconds, cap } = pack.currencies.find(({ id }) => id === 'energy').refill;
  const spend = (draft) => draft.pay({ energy: cap }, { reason: 'test' });
  for (const now of [30 * DAY_MS, 1000]) {
    at(now, spend);
    expect(() => at(now - 1000, spend)).toThrow('This takes');
  }
  expect(at(1000 + everySeconds * 1000, guildView).wallet.energy).toBe(1);
});

test('draws follow the weights, and distinct draws never repeat', () => {
  const random = seedrandom('draws');
  const entries = [{ weight: 1 }, { weight: 3 }, { weight: 6 }];
  const draws = Array.from({ length: 20_000 }, () => drawOne(entries, random));
  for (const entry of entries)
    expect(draws.filter((drawn) => drawn === entry).length / 20_000).toBeCloseTo(entry.weight / 10, 1.6);
  expect(new Set(drawDistinct(entries, 5, random)).size).toBe(3);
});

test('what a release drops stays in the guild, marked as retired', () => {
  const at = newGuild();
  const without = (kind, id) =>
    new Release('other', { ...pack, [kind]: pack[kind].filter((entry) => entry.id !== id) });
  const field = (draft) => teamOf(draft, draft.document.lineup);
  at(0, (draft) =>
    draft.update({ roster: draft.document.roster.map((vessel) => ({ ...vessel, itemIds: ['whetstone'] })) }),
  );
  expect(at(0, guildView, without('items', 'whetstone')).items).toMatchObject([
    { id: 'whetstone', count: 1, retired: true },
  ]);
  expect(at(0, field, without('items', 'whetstone')).units[0].itemIds).toEqual([]);
  expect(() => at(0, field, without('relics', 'iron-pike'))).toThrow('no longer among the relics');
  expect(at(0, field).units[0].itemIds).toEqual(['whetstone']);
});

test('a prize that 0.1.0 rolled for a battle is paid with its choice', () => {
  const at = newGuild();
  const options = [{ gold: 1 }, { gold: 2 }, { gold: 3 }];
  const paid = at(0, (draft) => award(draft, [{ goods: { gold: 5 }, options }], { reason: 'battle.reward' }));
  expect([paid.rewards, at(0, guildView).choices]).toEqual([{ gold: 5 }, [{ id: paid.choiceId, options }]]);
});
