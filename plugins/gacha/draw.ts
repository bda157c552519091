import type { InputOf } from '#contract';
import { type Guild as AnyGuild, periodAt, Problem, requireSamePrice, sumGoods, withoutExpired } from '#server';
import { type DrawKind, drawsLeft, priceOf, resetsOf, type State, viewOfBanner } from './banners.js';
import type { Banner } from './contract/banner.js';
import type { gachaContract } from './contract/index.js';
import { DRAW, insertEntry } from './history.js';

type Guild = AnyGuild<typeof gachaContract, State>;

function useAllowance(guild: Guild, banner: Banner, kind: DrawKind, count: number): void {
  const allowance = drawsLeft(guild, banner, kind);
  if (!allowance && kind === 'paid') return;
  if (!allowance || allowance.left < count) {
    const left = allowance?.left ?? 0;
    throw new Problem('sold_out', `The ${kind} draws left on "${banner.id}" are ${left}, and this takes ${count}.`);
  }
  const periodOf = (id: string) => {
    const other = guild.content.find('banners', id);
    return other && periodAt(resetsOf(other, kind), guild.now);
  };
  const kept = withoutExpired(guild.state[kind], periodOf, guild.now);
  guild.set({ [kind]: { ...kept, [banner.id]: allowance.after(count) } });
}

export function draw(guild: Guild, input: InputOf<typeof gachaContract.operations.draw>) {
  const { bannerId, count, free: isFree } = input;
  const banner = guild.content.get('banners', bannerId);
  if (!periodAt(banner.calendar, guild.now)) throw new Problem('not_offered', `The banner "${bannerId}" is closed.`);
  guild.require(banner.requires, `The banner "${bannerId}"`);
  const price = isFree ? {} : priceOf(banner, count);
  requireSamePrice(input.price, price);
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
