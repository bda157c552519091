import { keywords } from './keywords.js';

export const TEAM_COLORS = { a: '#4dabf7', b: '#ff6b6b', neutral: '#a9b1bf' } as const;
export const INK = '#12131c';

const naturalColor = keywords({
  '#ff5a1f': 'fire flame ember burn burning lava heat inferno ashen fireball meteor incendiary',
  '#3b9bf0': 'water tide rain wet sea flood mana',
  '#a8e8ff': 'ice frost rime cold winter frozen snow chill',
  '#7bd63f': 'poison venom acid toxic plague poisoned briar nature',
  '#6b6285': 'oil tar',
  '#a07c4c': 'mud earth sand',
  '#d6334a': 'blood bleed heart health ruby',
  '#e9eef5': 'steam silver air gale wind pure',
  '#8b93a1': 'smoke fog iron stone',
  '#ffe14d': 'lightning thunder shock electric electrified storm energy stamina',
  '#ffd166': 'holy dawn light sun gold blessed',
  '#b57bff': 'shadow night grave dark cursed curse void psi arcane barrow',
});

const RARITY_COLORS = keywords({
  '#8b93a1': 'trash junk poor',
  '#7fa6cf': 'common usual normal',
  '#5fcf7a': 'uncommon',
  '#4d8dff': 'rare',
  '#c07bff': 'epic',
  '#ffb938': 'unique legendary',
  '#ff5d7a': 'mythic',
});

/** A whole number from 0 to 2³² that is the same for a text every time (FNV-1a, with its bits mixed at the end). */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 0;
}

/** The same choice for a text every time. */
export const pick = <T>(choices: readonly T[], text: string): T => choices[(hashOf(text) >>> 8) % choices.length]!;

const PALETTE = ['#f2789f', '#f59f5b', '#e8cf5a', '#8fd66b', '#4fd1b0', '#58c4ee', '#7f9cf5', '#b48cf2', '#e583e0'];

/** The colour that an id's words suggest, such as orange for fire, or else one of its own. It is `#rrggbb`. */
export const colorOf = (id: string): string => naturalColor(id) ?? pick(PALETTE, id);

export const rarityColor = (rarity = 'common'): string => RARITY_COLORS(rarity) ?? pick(PALETTE, rarity);

/** Blends two `#rrggbb` colours. A share of 0 gives the first. */
export function mix(from: string, to: string, share: number): string {
  const channel = (color: string, at: number) => parseInt(color.slice(at, at + 2), 16);
  const channels = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
