import { isDeepStrictEqual } from 'node:util';
import type { InputOf } from '#contract';
import { type Guild as AnyGuild, periodAt, Problem, sumGoods } from '#server';
import { freeDraws, paidDraws, priceOf, type State, viewOfBanner } from './banners.js';
import type { Banner } from './contract/banner.js';
import type { gachaContract } from './contract/index.js';
import { DRAW, insertEntry } from './history.js';

type Guild = AnyGuild<typeof gachaContract, State>;

function useAllowance(guild: Guild, banner: Banner, kind: 'paid' | 'free', count: number): void {
  const allowance = kind === 'free' ? freeDraws(guild, banner) : paidDraws(guild, banner);
  if (!allowance) return;
  if (allowance.left < count) {
    throw new Problem(
      'sold_out',
      `The ${kind} draws left on "${banner.id}" are ${allowance.left}, and this takes ${count}.`,
    );
  }
  // Banners come and go, and the guild's document must not grow with them.
  const kept = Object.entries(guild.state[kind]).filter(
    ([id, { until }]) => guild.now < until || guild.content.find('banners', id),
  );
  guild.set({ [kind]: { ...Object.fromEntries(kept), [banner.id]: allowance.after(count) } });
}

export function draw(guild: Guild, input: InputOf<typeof gachaContract.operations.draw>) {
  const { bannerId, count, free: isFree } = input;
  const banner = guild.content.get('banners', bannerId);
  if (!periodAt(banner.calendar, guild.now)) throw new Problem('not_offered', `The banner "${bannerId}" is closed.`);
  guild.require(banner.requires, `The banner "${bannerId}"`);
  const price = isFree ? {} : priceOf(banner, count);
  if (input.price && !isDeepStrictEqual(input.price, price)) {
    throw new Problem('not_offered', `The price is now ${JSON.stringify(price)}.`);
  }
  useAllowance(guild, banner, isFree ? 'free' : 'paid', count);

  const number = guild.state.historyLength + 1;
  const reference = `${bannerId}.${number}`;
  guild.set({ historyLength: number });
  guild.pay(price, DRAW, reference);
  if (!isFree) guild.emit('gacha.paid', { bannerId, count, price });
  // Each is paid before the next is rolled, so ten at once meet pity and duplicates as ten in a row would.
  const draws = Array.from({ length: count }, () => {
    const { rewards, duplicates, tags } = guild.award(banner, DRAW, reference);
    guild.emit('gacha.drawn', { bannerId, isFree, rewards, duplicates, tags, tag: tags[0] ?? null });
    return { rewards, duplicates, tags: [...tags] };
  });
  guild.write(insertEntry({ number, bannerId, isFree, price, draws, at: new Date(guild.now).toISOString() }));

  const rewards = sumGoods(...draws.map((each) => each.rewards));
  return { price, rewards, draws, guild: guild.view(), banner: viewOfBanner(guild, banner) };
}
